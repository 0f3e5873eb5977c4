import type { Action, Answer, Call } from '../src/discord/command.ts';
import type { JournalEntry } from '../src/store/ledger/journal.ts';
import { Refusal, refusalOr, refuse } from '../src/util/refusal.ts';
import { tappable } from '../src/util/words.ts';
import { undoEntry } from './shared/replies.ts';

const nextToUndo = ({ store, campaign, member }: Call): JournalEntry | undefined =>
  store.journal.nextToUndo(campaign.id, member.userId);

/** One that cannot be undone is said so once, and then stepped past. So is the rest of a run that has no Undo. */
function stepPast(call: Call, entry: JournalEntry, { message }: Refusal): never {
  const { journal } = call.store;
  call.store.atomically(() => {
    journal.mark(entry.id, { passed: true });
    for (let also = nextToUndo(call); entry.state === 'final' && also?.state === 'final'; also = nextToUndo(call))
      journal.mark(also.id, { passed: true });
  });
  refuse(nextToUndo(call) ? `${message} ${tappable('/undo')} again tries the change before it.` : message);
}

function undoLast(call: Call): Answer {
  const entry = nextToUndo(call) ?? refuse('You have nothing to undo in this campaign.');
  return undoEntry(call, entry, (undo) => {
    const view = refusalOr(undo);
    if (!(view instanceof Refusal)) return { view };
    if (call.store.journal.ofInteraction(call.interactionId)) throw view;
    return stepPast(call, entry, view);
  });
}

export const undo: Action = {
  name: 'undo',
  about: 'Take back your last change. Again for the one before',
  run: undoLast,
};
