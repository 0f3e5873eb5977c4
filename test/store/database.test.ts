import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { MIGRATIONS } from '../../src/host/package.ts';
import { backUp, dailyBackupIsDue, pruneBackups } from '../../src/store/database/backups.ts';
import { openDatabase } from '../../src/store/database/database.ts';
import { waresFromV3 } from '../../src/store/database/version-3.ts';
import { DAY } from '../../src/util/time.ts';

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

test('it is opened for safety: full syncs, wiped deletions and foreign keys', () => {
  const { $client } = openDatabase(path);
  expect(
    ['journal_mode', 'synchronous', 'secure_delete', 'foreign_keys'].map((name) =>
      $client.pragma(name, { simple: true }),
    ),
  ).toEqual(['wal', 2, 1, 1]);
  $client.close();
});

test('an upgrade is backed up first and keeps every row, and the older version then refuses the file', () => {
  const { $client } = openDatabase(path, laterMigrations());
  expect($client.prepare("select quantity from stacks where name = 'gp'").pluck().get()).toBe(1350);
  $client.close();
  expect(readdirSync(join(folder, 'backups'))).toEqual([expect.stringMatching(/before-upgrade\.db$/)]);
  expect(() => openDatabase(path)).toThrow(/newer Packmule/);
});

const backups = () => readdirSync(join(folder, 'backups')).map((name) => join(folder, 'backups', name));

/** Leaves only backups made so many days ago. */
function backedUp(...daysAgo) {
  const { $client } = openDatabase(path);
  for (const old of backups()) rmSync(old);
  const made = daysAgo.map((days) => backUp($client, 'daily', Date.now() - days * DAY));
  $client.close();
  return made;
}

test('backups go after 14 days, and the host’s own files stay', () => {
  const [, ...recent] = backedUp(14.1, 13.9, 0);
  const own = join(folder, 'backups', 'z-keep-me.db');
  writeFileSync(own, '');
  utimesSync(own, 0, 0);
  pruneBackups(path, Date.now());
  expect(backups()).toEqual([...recent, own]);
});

test('the last good backup outlasts newer ones that are damaged, or of a database that nobody played in', () => {
  const [, good, damaged] = backedUp(40, 20, 1);
  writeFileSync(damaged, readFileSync(damaged).fill(7, 9000));
  const { $client } = openDatabase(join(folder, 'fresh.db'));
  const blank = damaged.replace('daily', 'manual');
  $client.prepare('vacuum into ?').run(blank);
  $client.close();
  pruneBackups(path, Date.now());
  expect(backups()).toEqual([good, damaged, blank]);
});

test('a backup that is dated ahead stops no new one, and still expires', () => {
  backedUp(-400);
  expect(dailyBackupIsDue(path, Date.now())).toBe(true);
  pruneBackups(path, Date.now());
  expect(statSync(backups()[0]).mtimeMs).toBeLessThan(Date.now());
  backedUp(0.5);
  expect(dailyBackupIsDue(path, Date.now())).toBe(false);
});

test.each([
  ['missing', () => rmSync(path)],
  ['empty', () => writeFileSync(path, '')],
  ['damaged', () => writeFileSync(path, readFileSync(path).fill(7, 9000))],
])('with the database %s and a backup there, it says how to restore', (state, spoil) => {
  const [backup] = backedUp(20);
  spoil();
  expect(() => openDatabase(path)).toThrow(`is ${state}. To get the games back, run: packmule restore ${backup}`);
});

test('the file, its side files and its backups are for their own user, and temporary copies go beside it', () => {
  const { $client } = openDatabase(path);
  const files = [path, `${path}-wal`, `${path}-shm`, ...backups()];
  expect(files.map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600, 0o600, 0o600]);
  expect($client.pragma('temp_store_directory', { simple: true })).toBe(folder);
  $client.close();
});

test('a row of an old price list that no longer reads stays a plain ware, once', () => {
  const prices = 'Sword · 10 gp\n2d6 · 5 gp\nSword · 12 gp\nRope · a song';
  const wares = waresFromV3(prices, { system: 'ose', definitions: [] });
  expect(wares.map(({ label, price }) => [label, price])).toEqual([
    ['Sword', { gp: 10 }],
    ['2d6', { gp: 5 }],
  ]);
});
