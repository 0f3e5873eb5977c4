import { stackOffersOf } from '../src/catalogue/offers.ts';
import { parseKind } from '../src/catalogue/portions.ts';
import type { Action, Answer, Call } from '../src/discord/command.ts';
import { rate, stacksIn } from '../src/rules/load.ts';
import type { Holder, Stack } from '../src/rules/model.ts';
import { shift } from '../src/rules/moves.ts';
import { refuse } from '../src/rules/refusal.ts';
import { counted } from '../src/rules/words.ts';
import type { Prompt } from '../src/store/pending.ts';
import { changeCard } from '../src/views/change.ts';
import { spokenList } from '../src/views/goods.ts';
import { plain } from '../src/views/text.ts';
import { CHARACTER, characterById, characterOf } from './shared/holders.ts';
import { heldOption } from './shared/things.ts';

const FOUND: Prompt<{ holderId: number; stackIds: number[]; told: string[] }> = {
  kind: 'found',
  again: 'Use /inventory move.',
};

const packed = ({ rules }: Call, character: Holder): Stack[] => stacksIn(rules.system, character, 'pack');

function searchable(call: Call, character: Holder): Stack[] {
  if (character.packDropped) refuse(`${character.name}’s pack is dropped. Use /pack pickup first.`);
  const stacks = packed(call, character);
  return stacks.length ? stacks : refuse(`${character.name}’s pack is empty.`);
}

function search(call: Call, character: Holder, item?: string): Answer {
  const { rules, roll, store } = call;
  const stacks = searchable(call, character);
  const sought = item ? parseKind({ stacks, whose: `${character.name}’s pack` }, item) : [];
  const { rounds, working } = rules.system.search(rate(rules, character), rules.settings, roll);
  const told = [
    `${plain(`${character.name} searches the pack${sought[0] ? ` for ${sought[0].name}` : ''}:`)} **${counted(rounds, 'round')}**`,
    `🎲 ${working}`,
  ];
  if (sought.length === 0) return { card: { lines: told } };
  const id = store.pending.open(call, FOUND, {
    holderId: character.id,
    stackIds: sought.map((stack) => stack.id),
    told,
  });
  return { card: { lines: told, buttons: [[{ label: 'Take it out', click: ['take-out', id], style: 'Primary' }]] } };
}

export const searchPack: Action = {
  name: 'search-pack',
  about: 'Roll how many rounds it takes to find something in the pack',
  options: [
    heldOption('What to look for', { required: false, whose: characterOf, which: packed, offers: stackOffersOf }),
    CHARACTER,
  ],
  run: (call) => search(call, call.store.holders.fill(characterOf(call)), call.options.text('item')),
  clicks: {
    search: (call, id) => search(call, characterById(call, id)),
    'take-out'(call, pendingId) {
      const { store, rules } = call;
      const { holderId, stackIds, told } = store.pending.get(call, FOUND, Number(pendingId));
      const change = store.ledger.change(call, [{ id: holderId }], ([character], table) => {
        table.need('change', character);
        const stacks = searchable(call, character).filter(({ id }) => stackIds.includes(id));
        if (stacks.length === 0) refuse('That is no longer in the pack. See /inventory show.');
        store.pending.consume(Number(pendingId));
        return `${character.name} takes out ${spokenList(shift(rules.system, character, { stacks, quantity: 1 }, 'person'))}.`;
      });
      return { update: true, card: { ...changeCard(rules, change), head: told } };
    },
  },
};
