// Copies of the database, in `backups/` beside it.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { KEPT } from '../rules/limits.ts';

export type Occasion = 'daily' | 'manual' | 'before-upgrade' | 'before-restore';

const folderOf = (databasePath: string): string => join(dirname(databasePath), 'backups');

export function newBackupPath(databasePath: string, occasion: Occasion): string {
  mkdirSync(folderOf(databasePath), { recursive: true, mode: 0o700 });
  const stamp = new Date().toISOString().replace(/[:.]/g, '-');
  return join(folderOf(databasePath), `${parse(databasePath).name}-${stamp}-${occasion}.db`);
}

/** SQLite's online backup, which copies a little at a time while the bot goes on answering. */
export async function backUp(sqlite: Sqlite.Database, occasion: Occasion): Promise<string> {
  const path = newBackupPath(sqlite.name, occasion);
  const partial = `${path}.partial`;
  try {
    await sqlite.backup(partial);
    renameSync(partial, path);
    return path;
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Only files named as above: anything else in the folder is the host's. */
function backupsOf(databasePath: string): { path: string; madeAt: number }[] {
  const folder = folderOf(databasePath);
  const prefix = `${parse(databasePath).name}-`;
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.startsWith(prefix) && /^\d{4}-\d\d-\d\dT[\d-]+Z-[a-z-]+\.db/.test(name.slice(prefix.length)))
    .map((name) => ({ path: join(folder, name), madeAt: statSync(join(folder, name)).mtimeMs }));
}

export const lastDailyBackupAt = (databasePath: string): number =>
  Math.max(0, ...backupsOf(databasePath).flatMap(({ path, madeAt }) => (path.endsWith('-daily.db') ? [madeAt] : [])));

export function pruneBackups(databasePath: string, now: number): void {
  for (const { path, madeAt } of backupsOf(databasePath)) if (now - madeAt >= KEPT.backup) rmSync(path);
}
