// Deleting a character, mount or stash.
import type { Action, Answer, Call } from '../../src/discord/command.ts';
import { demand, type Right } from '../../src/rules/access.ts';
import { type Holder, type HolderCard, isCharacter } from '../../src/rules/model.ts';
import { refuse } from '../../src/rules/refusal.ts';
import { counted } from '../../src/rules/words.ts';
import { fingerprintOf } from '../../src/store/fingerprint.ts';
import type { Prompt } from '../../src/store/pending.ts';
import { confirmCard } from '../../src/views/card.ts';
import { changeCard } from '../../src/views/change.ts';

const REMOVAL: Prompt<{ id: number; fingerprint: string }> = {
  kind: 'removal',
  again: 'Run the command again if you still want to.',
};

const rightToRemove = (holder: Holder): Right => (isCharacter(holder) || holder.stacks.length === 0 ? 'change' : 'gm');

function remove(call: Call, card: { id: number }, check?: (holder: Holder) => void): Answer {
  const change = call.store.ledger.change(call, [card], ([holder], table) => {
    table.need(rightToRemove(holder), holder);
    check?.(holder);
    table.dismiss(holder);
    return `${holder.name} is deleted.`;
  });
  return { card: changeCard(call.rules, change) };
}

/** An empty mount or stash goes at once. Anything else asks first. */
export function askToRemove(call: Call, card: HolderCard): Answer {
  const holder = call.store.holders.fill(card);
  demand(call.campaign, call.member, rightToRemove(holder), holder);
  if (!isCharacter(holder) && holder.stacks.length === 0) return remove(call, card);
  const id = call.store.pending.open(call, REMOVAL, { id: holder.id, fingerprint: fingerprintOf(holder) });
  const lines = [
    `Delete ${holder.name}${holder.stacks.length ? `, with ${counted(holder.stacks.length, 'stack')} of things` : ''}?`,
  ];
  if (isCharacter(holder)) lines.push('For a death, /character edit status:dead keeps their gear for the looting.');
  return { private: true, card: confirmCard(lines, ['remove', id]) };
}

export const REMOVAL_CLICKS: Action['clicks'] = {
  remove(call, pendingId) {
    const { id, fingerprint } = call.store.pending.own(call, REMOVAL, Number(pendingId));
    return remove(call, { id }, (holder) => {
      if (fingerprintOf(holder) !== fingerprint)
        refuse(`${holder.name} has changed since you asked. Run the command again.`);
      call.store.pending.consume(Number(pendingId));
    });
  },
};
