import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { MIGRATIONS } from '../../src/package.ts';
import { DAY } from '../../src/rules/limits.ts';
import { backUp, pruneBackups } from '../../src/store/backups.ts';
import { openDatabase } from '../../src/store/database.ts';

let folder: string;
let path: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'packmule-test-'));
  path = join(folder, 'packmule.db');
  cpSync(new URL('../fixtures/database-v1.db', import.meta.url), path);
});
afterEach(() => rmSync(folder, { recursive: true }));

/** The migrations of some later version, which rebuilds a parent table as drizzle-kit does. */
function laterMigrations() {
  const later = join(folder, 'migrations');
  cpSync(MIGRATIONS, later, { recursive: true });
  const journal = JSON.parse(readFileSync(join(later, 'meta/_journal.json'), 'utf8'));
  journal.entries.push({ ...journal.entries.at(-1), idx: 999, tag: 'later', when: journal.entries.at(-1).when + 1 });
  writeFileSync(join(later, 'meta/_journal.json'), JSON.stringify(journal));
  const steps = [
    'create table rebuilt (id integer primary key, name text)',
    'insert into rebuilt select id, name from holders',
    'drop table holders',
    'alter table rebuilt rename to holders',
  ];
  writeFileSync(join(later, 'later.sql'), steps.join(';--> statement-breakpoint\n'));
  return later;
}

test('it is opened for safety: full syncs, wiped deletions and foreign keys', async () => {
  const { $client } = await openDatabase(path);
  expect(
    ['journal_mode', 'synchronous', 'secure_delete', 'foreign_keys'].map((name) =>
      $client.pragma(name, { simple: true }),
    ),
  ).toEqual(['wal', 2, 1, 1]);
  $client.close();
});

test('an upgrade is backed up first and keeps every row, and the older version then refuses the file', async () => {
  const { $client } = await openDatabase(path, laterMigrations());
  expect($client.prepare("select quantity from stacks where name = 'gp'").pluck().get()).toBe(1350);
  $client.close();
  expect(readdirSync(join(folder, 'backups'))).toEqual([expect.stringMatching(/before-upgrade\.db$/)]);
  await expect(openDatabase(path)).rejects.toThrow(/newer Packmule/);
});

test('backups go after 14 days, and the host’s own files stay', async () => {
  const { $client } = await openDatabase(path);
  const backup = await backUp($client, 'daily');
  $client.close();
  const own = join(folder, 'backups', 'keep-me.db');
  writeFileSync(own, '');
  utimesSync(own, 0, 0);
  pruneBackups(path, Date.now() + 13 * DAY);
  expect(readFileSync(backup, 'latin1')).toContain('Buttercup');
  pruneBackups(path, Date.now() + 15 * DAY);
  expect(readdirSync(join(folder, 'backups'))).toEqual(['keep-me.db']);
});
