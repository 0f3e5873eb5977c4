import { parsePortions } from '../../src/catalogue/portions.ts';
import type { Action, Call } from '../../src/discord/command.ts';
import type { Holder, HolderCard } from '../../src/rules/model.ts';
import { draw, handOver } from '../../src/rules/moves.ts';
import { refuse } from '../../src/rules/refusal.ts';
import { changeCard } from '../../src/views/change.ts';
import { spokenList } from '../../src/views/goods.ts';
import { ANY_HOLDER, holderIn, holderOption, subjectOf } from '../shared/holders.ts';
import { amongAll, heldOption, QUANTITY } from '../shared/things.ts';

const EVERYTHING = ({ stacks }: Holder): string[] => (stacks.length > 1 ? ['Everything'] : []);

/** Moves what the options name, and says what it was. */
function pass({ options, rules: { system } }: Call, from: Holder, to: Holder): string {
  const portions = parsePortions(amongAll(from), options.needed('item'), options.integer('quantity'));
  return spokenList(
    handOver(
      system,
      to,
      portions.flatMap((portion) => draw(system, from, portion)),
    ),
  );
}

function pairIn(call: Call, option: string): [HolderCard, HolderCard] {
  const [subject, other] = [subjectOf(call), holderIn(call, option)];
  return subject.id === other.id ? refuse(`${subject.name} has it already. Name someone else.`) : [subject, other];
}

export const give: Action = {
  name: 'give',
  about: 'Hand something to a character, mount or stash',
  options: [
    heldOption('“torch” is one, “torches” is all, or “everything”', { also: EVERYTHING }),
    holderOption('to', 'A character, mount or stash', undefined, true),
    QUANTITY,
    ANY_HOLDER,
  ],
  run(call) {
    const change = call.store.ledger.change(call, pairIn(call, 'to'), ([giver, receiver], table) => {
      table.need('change', giver);
      return `${giver.name} gives ${pass(call, giver, receiver)} to ${receiver.name}.`;
    });
    return { card: changeCard(call.rules, change) };
  },
};

export const take: Action = {
  name: 'take',
  about: 'Take something from a mount, a stash, a retainer or the dead',
  // `from` comes first, so that the suggestions for `item` can be theirs.
  options: [
    holderOption('from', 'A mount, a stash, a retainer or the dead', undefined, true),
    heldOption('“torch” is one, “torches” is all, or “everything”', {
      whose: (call) => holderIn(call, 'from'),
      also: EVERYTHING,
    }),
    QUANTITY,
    ANY_HOLDER,
  ],
  run(call) {
    const change = call.store.ledger.change(call, pairIn(call, 'from'), ([taker, source], table) => {
      table.need('change', taker);
      table.need('take', source);
      return `${taker.name} takes ${pass(call, source, taker)} from ${source.name}.`;
    });
    return { card: changeCard(call.rules, change) };
  },
};
