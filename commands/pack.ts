import type { Action, Answer, Call, Group } from '../src/discord/command.ts';
import { type HolderCard, makeHolder } from '../src/rules/model.ts';
import { abandonPack, dropPack, pickUpPack } from '../src/rules/pack.ts';
import type { Button } from '../src/views/card.ts';
import { changeCard } from '../src/views/change.ts';
import { CHARACTER, characterById, characterOf, named, nameForBelonging } from './shared/holders.ts';

export const droppedButtons = ({ id }: HolderCard): Button[] => [
  { label: 'Pick up', click: ['pick-up', id], style: 'Primary' },
  { label: 'Abandon', click: ['abandon', id], style: 'Danger' },
];

function pickUp(call: Call, card: HolderCard, update = false): Answer {
  const change = call.store.ledger.change(call, [card], ([character], table) => {
    table.need('change', character);
    return pickUpPack(character);
  });
  return { card: changeCard(call.rules, change), update };
}

const drop: Action = {
  name: 'drop',
  about: 'Put the pack down: it stops counting',
  options: [CHARACTER],
  run(call) {
    const card = characterOf(call);
    const change = call.store.ledger.change(call, [card], ([character], table) => {
      table.need('change', character);
      return dropPack(character);
    });
    return { card: changeCard(call.rules, change, { buttons: droppedButtons(card) }) };
  },
  clicks: {
    'pick-up': (call, id) => pickUp(call, characterById(call, id), true),
    abandon(call, id) {
      const change = call.store.ledger.change(call, [characterById(call, id)], ([character], table) => {
        table.need('change', character);
        const stash = table.seat(makeHolder({ kind: 'stash', ...named(nameForBelonging(call, character, 'pack')) }));
        abandonPack(call.rules.system, character, stash);
        return `${character.name} abandons the pack. It is now the stash “${stash.name}”.`;
      });
      return { update: true, card: changeCard(call.rules, change) };
    },
  },
};

const pickup: Action = {
  name: 'pickup',
  about: 'Pick the pack up again',
  options: [CHARACTER],
  run: (call) => pickUp(call, characterOf(call)),
};

export const pack: Group = { name: 'pack', about: 'Drop the pack, or pick it up', actions: [drop, pickup] };
