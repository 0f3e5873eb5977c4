import { refuse } from '../../util/refusal.ts';
import { cut } from '../../util/words.ts';
import type { JournalEntry } from './journal.ts';

export function refuseUndo(
  { summary }: JournalEntry,
  cause = 'those things have changed since. Put it right by hand',
): never {
  refuse(`Too late to undo “${cut(summary, 100)}”: ${cause}.`);
}
