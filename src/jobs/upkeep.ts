// Once an hour: the daily backup if it is due, and the deletion of whatever has been kept long enough.
import type { Logger } from 'pino';
import { loggable } from '../discord/errors.ts';
import { DAY, MINUTE } from '../rules/limits.ts';
import { backUp, lastDailyBackupAt, pruneBackups } from '../store/backups.ts';
import { prune } from '../store/retention.ts';
import type { Store } from '../store/store.ts';

const HOUR = 60 * MINUTE;

async function keepUp(store: Store, log: Logger): Promise<void> {
  const sqlite = store.db.$client;
  const chores = [
    () => pruneBackups(sqlite.name, Date.now()),
    () => prune(store, Date.now()),
    () => Date.now() - lastDailyBackupAt(sqlite.name) >= DAY - MINUTE && backUp(sqlite, 'daily'),
  ];
  for (const chore of chores) {
    try {
      await chore();
    } catch (error) {
      log.error(loggable(error), 'Backing up or pruning failed. It will be tried again in an hour.');
    }
  }
}

/** Returns a function that stops it, once any backup under way is finished. */
export function startUpkeep(store: Store, log: Logger): () => Promise<void> {
  let round = keepUp(store, log);
  const timer = setInterval(() => {
    round = round.then(() => keepUp(store, log));
  }, HOUR);
  return () => {
    clearInterval(timer);
    return round;
  };
}
