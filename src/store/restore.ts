// What `packmule backup` and `packmule restore` do.
import { copyFileSync, existsSync, renameSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { causeOf, Trouble } from '../trouble.ts';
import { backUp, newBackupPath, type Occasion } from './backups.ts';
import { checkNotNewer, claim, opening, versionOf } from './database.ts';

async function withFile<T>(path: string, use: (sqlite: Sqlite.Database) => Promise<T>): Promise<T> {
  const sqlite = new Sqlite(path, { fileMustExist: true });
  try {
    return await use(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Safe while the bot runs. Returns the path of the copy. */
export const backUpFile = (path: string, occasion: Occasion = 'manual'): Promise<string> =>
  opening(path, () => withFile(path, (sqlite) => backUp(sqlite, occasion)));

async function copyChecked(backupPath: string, to: string): Promise<void> {
  try {
    await withFile(backupPath, async (sqlite) => {
      if (versionOf(sqlite) === 0) throw new Error('it is not a Packmule database');
      if (sqlite.pragma('integrity_check', { simple: true }) !== 'ok') throw new Error('it is damaged');
      checkNotNewer(sqlite);
      await sqlite.backup(to);
    });
  } catch (error) {
    if (error instanceof Trouble) throw error;
    throw new Trouble(`Cannot restore ${backupPath} (${causeOf(error)}). Choose a file from the backups folder.`);
  }
}

/** A damaged database is the usual reason to restore, and SQLite cannot back one up: it is copied as it is. */
function saveAsItIs(path: string): string {
  const saved = newBackupPath(path, 'before-restore');
  copyFileSync(path, saved);
  if (existsSync(`${path}-wal`)) copyFileSync(`${path}-wal`, `${saved}-wal`);
  return saved;
}

/** Puts a backup in the database's place. Returns where the database was saved first, if there was one. */
export async function restore(path: string, backupPath: string): Promise<string | undefined> {
  const claimed = await opening(path, () => claim(path));
  const incoming = `${path}.restoring`;
  try {
    await copyChecked(backupPath, incoming);
    const saved = existsSync(path) ? await backUpFile(path, 'before-restore').catch(() => saveAsItIs(path)) : undefined;
    for (const suffix of ['-wal', '-shm']) rmSync(path + suffix, { force: true });
    renameSync(incoming, path);
    return saved;
  } finally {
    rmSync(incoming, { force: true });
    claimed.release();
  }
}
