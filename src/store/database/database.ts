// Opens the database file, and brings it up to this version.
import { chmodSync, existsSync, lstatSync, mkdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { causeOf, HostError } from '../../host/host-error.ts';
import { MIGRATIONS } from '../../host/package.ts';
import { backUp, backupFolderOf, lastGoodBackup } from './backups.ts';
import { defineUpgradeFunctions } from './upgrade-functions.ts';
import { checkNotNewer, conditionOf, latestVersion, versionOf } from './versions.ts';

export type Db = BetterSQLite3Database & { $client: Sqlite.Database };

/** Runs `open`, and turns a failure into something that a host can act on. */
export function opening<T>(path: string, open: () => T): T {
  try {
    return open();
  } catch (error) {
    if (error instanceof HostError) throw error;
    throw new HostError(
      `Cannot open the database at ${path} (${causeOf(error)}). Set DATABASE_PATH to a file in a folder that you can write to, or restore a backup.`,
    );
  }
}

/** The file that a path leads to, even if that file is gone. */
export const targetOf = (path: string, hops = 0): string =>
  hops < 40 && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    ? targetOf(resolve(dirname(path), readlinkSync(path)), hops + 1)
    : path;

/** SQLite gives its side files the mode of the database, so the file is made before SQLite sees it. */
function keepPrivate(path: string): void {
  if (!existsSync(path)) writeFileSync(path, '', { mode: 0o600 });
  for (const file of [path, `${path}-wal`, `${path}-shm`])
    if (lstatSync(file, { throwIfNoEntry: false })?.isFile()) chmodSync(file, 0o600);
}

/** Claims the database for this process. The system drops the claim when the process ends, however it ends. */
export function claim(path: string): { release(): void } {
  const lockPath = `${targetOf(path)}.lock`;
  mkdirSync(dirname(lockPath), { recursive: true, mode: 0o700 });
  keepPrivate(lockPath);
  const lock = new Sqlite(lockPath, { timeout: 0 });
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    lock.close();
    if (databaseFault(error) === 'locked')
      throw new HostError(`Packmule is already running on ${path}. Stop it first.`);
    throw error;
  }
  return { release: () => void lock.close() };
}

/** Starting afresh by accident would lose every game once the backups had expired. */
function checkSound(path: string): void {
  const condition = existsSync(path) ? conditionOf(path) : 'missing';
  if (condition === 'played' || condition === 'unplayed') return;
  if (condition === 'foreign')
    throw new HostError(`${path} is another program’s database. Set DATABASE_PATH to another file.`);
  const backup = lastGoodBackup(path);
  if (backup) {
    throw new HostError(
      `The database at ${path} is ${condition}. To get the games back, run: packmule restore ${backup} (in a checkout: npm start -- restore ${backup}). To start with none, move it and ${backupFolderOf(path)} away.`,
    );
  }
  if (condition === 'damaged') {
    throw new HostError(
      `The database at ${path} is damaged. Use packmule restore with a copy of it, or move it away to start afresh.`,
    );
  }
}

/** A connection to a database that is up to date. It waits for a lock by blocking its thread. */
export function connect(path: string): Db {
  const sqlite = new Sqlite(path, { fileMustExist: true, timeout: 20_000 });
  // WAL's default, NORMAL, may lose confirmed changes in a power cut.
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma('secure_delete = ON');
  // 2 MB, not 16: a game's rows are few, and the system caches the file too.
  sqlite.pragma('cache_size = -2000');
  // Otherwise a change that outgrows the cache writes its pages again and again, while every server waits.
  sqlite.pragma('cache_spill = OFF');
  sqlite.pragma('foreign_keys = ON');
  return drizzle(sqlite);
}

/** Rewriting the file makes a temporary copy, which belongs on the same encrypted disk. This holds for the process. */
export function keepTemporaryFilesBeside(sqlite: Sqlite.Database): void {
  const folder = resolve(dirname(targetOf(sqlite.name)));
  sqlite.pragma(`temp_store_directory = '${folder.replaceAll("'", "''")}'`);
}

export function openDatabase(path: string, migrationsFolder = MIGRATIONS): Db {
  checkSound(path);
  keepPrivate(targetOf(path));
  const db = connect(path);
  const sqlite = db.$client;
  try {
    checkNotNewer(sqlite, migrationsFolder);
    keepTemporaryFilesBeside(sqlite);
    sqlite.pragma('journal_mode = WAL');
    const version = versionOf(sqlite);
    if (version < latestVersion(migrationsFolder)) {
      if (version > 0) backUp(sqlite, 'before-upgrade');
      // With foreign keys on, a migration that rebuilds a table would delete its children.
      sqlite.pragma('foreign_keys = OFF');
      defineUpgradeFunctions(sqlite);
      migrate(db, { migrationsFolder });
      if (sqlite.prepare('pragma foreign_key_check').get()) throw new Error('the upgrade left broken references');
      sqlite.pragma('foreign_keys = ON');
    }
    // A command should not also have to wait for the log to be copied back. `Confirmations` sees to that, a moment later.
    sqlite.pragma('wal_autocheckpoint = 20000');
    // Blocking the main thread would hold up every server. `whenFree` waits instead.
    sqlite.pragma('busy_timeout = 0');
    return db;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

const FAULTS = {
  BUSY: 'locked',
  LOCKED: 'locked',
  FULL: 'full',
  IOERR: 'unwritable',
  READONLY: 'unwritable',
  CONSTRAINT: 'conflict',
} as const;

/** What a database error comes to, if it is one that is no bug. */
export function databaseFault(error: unknown): (typeof FAULTS)[keyof typeof FAULTS] | undefined {
  if (!(error instanceof Sqlite.SqliteError)) return undefined;
  return FAULTS[error.code.split('_')[1] as keyof typeof FAULTS];
}

/** Leaves time to say so within Discord's three seconds. */
const PATIENCE = 1500;

/** Runs the work, and again while the database is locked, without holding up anything else. */
export async function whenFree<T>(work: () => T, patience = PATIENCE): Promise<T> {
  const until = performance.now() + patience;
  for (let pause = 5; ; pause = Math.min(pause + 5, 40)) {
    try {
      return work();
    } catch (error) {
      if (databaseFault(error) !== 'locked' || performance.now() > until) throw error;
    }
    await sleep(pause);
  }
}
