// Opens the database file, and brings it up to this version.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { MIGRATIONS } from '../package.ts';
import { causeOf, Trouble } from '../trouble.ts';
import { backUp } from './backups.ts';

export type Db = BetterSQLite3Database & { $client: Sqlite.Database };

/** Waiting blocks every server's commands, so a locked database is soon reported instead. */
const BUSY_MILLISECONDS = 100;

/** The time of the last migration applied, or 0 for a file that Packmule has never used. */
export function versionOf(sqlite: Sqlite.Database): number {
  const used = sqlite.prepare("select 1 from sqlite_master where name = '__drizzle_migrations'").get();
  return used ? Number(sqlite.prepare('select max(created_at) from __drizzle_migrations').pluck().get()) : 0;
}

const latestVersion = (migrationsFolder: string): number =>
  Math.max(...readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis));

export function checkNotNewer(sqlite: Sqlite.Database, migrationsFolder = MIGRATIONS): void {
  if (versionOf(sqlite) > latestVersion(migrationsFolder)) {
    throw new Trouble(`${sqlite.name} is from a newer Packmule. Upgrade Packmule, or restore a backup from before.`);
  }
}

/** Runs `open`, and turns a failure into something that a host can act on. */
export async function opening<T>(path: string, open: () => T | Promise<T>): Promise<T> {
  try {
    return await open();
  } catch (error) {
    if (error instanceof Trouble) throw error;
    throw new Trouble(
      `Cannot open the database at ${path} (${causeOf(error)}). Set DATABASE_PATH to a file in a folder that you can write to, or restore a backup.`,
    );
  }
}

/** Claims the database for this process. The system drops the claim when the process ends, however it ends. */
export function claim(path: string): { release(): void } {
  mkdirSync(dirname(path), { recursive: true });
  const lock = new Sqlite(`${path}.lock`, { timeout: 0 });
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    lock.close();
    if (troubleWith(error) === 'locked') throw new Trouble(`Packmule is already running on ${path}. Stop it first.`);
    throw error;
  }
  return { release: () => void lock.close() };
}

export async function openDatabase(path: string, migrationsFolder = MIGRATIONS): Promise<Db> {
  const sqlite = new Sqlite(path);
  try {
    checkNotNewer(sqlite, migrationsFolder);
    sqlite.pragma('journal_mode = WAL');
    // WAL's default, NORMAL, may lose confirmed changes in a power cut.
    sqlite.pragma('synchronous = FULL');
    sqlite.pragma('secure_delete = ON');
    // 2 MB, not 16: a game's rows are few, and the system caches the file too.
    sqlite.pragma('cache_size = -2000');
    const db = drizzle(sqlite);
    const version = versionOf(sqlite);
    if (version < latestVersion(migrationsFolder)) {
      if (version > 0) await backUp(sqlite, 'before-upgrade');
      // With foreign keys on, a migration that rebuilds a table would delete its children.
      sqlite.pragma('foreign_keys = OFF');
      migrate(db, { migrationsFolder });
      if (sqlite.prepare('pragma foreign_key_check').get()) throw new Error('the upgrade left broken references');
    }
    sqlite.pragma('foreign_keys = ON');
    sqlite.pragma(`busy_timeout = ${BUSY_MILLISECONDS}`);
    return db;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

const TROUBLES = {
  BUSY: 'locked',
  LOCKED: 'locked',
  FULL: 'full',
  IOERR: 'unwritable',
  READONLY: 'unwritable',
  CONSTRAINT: 'conflict',
} as const;

/** What a database error comes to, if it is one that is no bug. */
export function troubleWith(error: unknown): (typeof TROUBLES)[keyof typeof TROUBLES] | undefined {
  if (!(error instanceof Sqlite.SqliteError)) return undefined;
  return TROUBLES[error.code.split('_')[1] as keyof typeof TROUBLES];
}
