import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { Refusal } from '../rules/refusal.ts';
import { troubleWith } from '../store/database.ts';
import { loggable } from './errors.ts';

const TROUBLE = {
  locked: ['The database is busy', 'Try again in a moment.'],
  full: ['The bot’s disk is full', 'Ask its host to free some space, then try again.'],
  unwritable: ['The bot cannot write to its database', 'Ask its host to check the disk, then try again.'],
};

/** What to tell the user. `saved` is whether their change is known to be in the journal. */
export function explain(log: Logger, error: unknown, saved: boolean): string {
  if (error instanceof Refusal) return error.message;
  const reference = randomBytes(4).toString('hex');
  log.error({ reference, ...loggable(error) }, 'An interaction failed');
  const trouble = troubleWith(error);
  if (trouble && trouble !== 'conflict') {
    const [cause, next] = TROUBLE[trouble];
    return saved ? `${cause}, though your change was saved.` : `${cause}, so that was not done. ${next}`;
  }
  const outcome = saved
    ? 'Your change was saved, so do not repeat it.'
    : 'Check /inventory history before you try again.';
  return `Something went wrong. ${outcome} Reference for the bot’s host: ${reference}`;
}
