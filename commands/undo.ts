import type { Action, Call, Reply } from '../src/discord/command.ts';
import { refuse } from '../src/rules/refusal.ts';
import { rulesOf } from '../src/rules/systems/index.ts';
import type { Entry } from '../src/store/journal.ts';
import { changeCard } from '../src/views/change.ts';

function undoEntry(call: Call, entry: Entry): Reply {
  const change = call.store.ledger.undo(call, entry);
  return { card: changeCard(rulesOf(change.campaign), change) };
}

export const undo: Action = {
  name: 'undo',
  about: 'Take back your last change. Again for the one before',
  run: (call) =>
    undoEntry(
      call,
      call.store.journal.lastOpen(call.campaign.id, call.member.userId) ??
        refuse('You have nothing to undo in this campaign.'),
    ),
  clicks: {
    undo(call, id) {
      const { store, campaign, messageId = '' } = call;
      const reply = undoEntry(
        call,
        store.journal.get(campaign.id, Number(id)) ?? refuse('That is no longer in the history. Put it right by hand.'),
      );
      // If the message was a run of taps, the next tap starts another.
      return { ...reply, update: true, sent: () => store.posts.forgetMessage(campaign.id, messageId) };
    },
  },
};
