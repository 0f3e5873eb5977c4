import { offersOf } from '../src/catalogue/offers.ts';
import { parseKind, parsePortions } from '../src/catalogue/portions.ts';
import type { Action, Answer, Call } from '../src/discord/command.ts';
import { bestToLight, isLight, litIn } from '../src/rules/light.ts';
import { atHand } from '../src/rules/load.ts';
import type { Holder, HolderCard, Stack } from '../src/rules/model.ts';
import { refuse } from '../src/rules/refusal.ts';
import { ammunitionOf } from '../src/rules/supplies.ts';
import { fingerprintOf } from '../src/store/fingerprint.ts';
import type { Button } from '../src/views/card.ts';
import { changeCard } from '../src/views/change.ts';
import { douse, kindle, timesLine, useUp } from './shared/deeds.ts';
import { CHARACTER, characterById, characterOf } from './shared/holders.ts';
import { heldOption } from './shared/things.ts';

const PUT_OUT = /^put out(?: the)? /i;
const USED_MOST: readonly Stack['facts']['role'][] = ['ammunition', 'torch', 'lantern', 'candle', 'ration', 'oil'];

/** What was done, and the kind that it was done with. */
interface Done {
  told: string;
  stack?: Stack;
}

function useOne(call: Call, character: Holder, stacks: Stack[], quantity = 1): Done {
  const { system } = call.rules;
  const [first] = stacks;
  if (!first) refuse(`${character.name} has none of that left.`);
  if (first.facts.metal) refuse('Coins are spent with /coins spend.');
  if (isLight(first.facts)) {
    // A lantern with no oil is tried all the same, so that the refusal is about oil.
    const unlit = bestToLight(system, character, stacks) ?? stacks.find(({ lit }) => !lit);
    return {
      told: kindle(
        system,
        character,
        unlit ?? refuse(`That is lit already. To put it out: /use item:put out ${first.name}`),
      ),
      stack: first,
    };
  }
  if (first.facts.role !== 'weapon' || !first.facts.missile)
    return { told: useUp(system, character, stacks, quantity), stack: first };
  const missile = ammunitionOf(system, character).find(({ facts }) => facts.missile === first.facts.missile);
  if (!missile) refuse(`${character.name} needs the ${first.name} on the person, and something to shoot from it.`);
  return { told: useUp(system, character, [missile]), stack: missile };
}

function act(call: Call, card: HolderCard, deed: (character: Holder, stacks: Stack[]) => Done, times = 1): Answer {
  const { system } = call.rules;
  let used: Stack | undefined;
  const change = call.store.ledger.change(call, [card], ([character], table) => {
    table.need('change', character);
    const { told, stack } = deed(character, atHand(system, character));
    used = stack;
    return told;
  });
  const more = atHand(system, change.after[0] as Holder).some(({ kind }) => kind === used?.kind);
  const kind = fingerprintOf(used?.kind ?? '');
  const button: Button =
    used && isLight(used.facts)
      ? { label: 'Put out', click: ['put-out', card.id, kind] }
      : { label: 'Again', click: ['use', card.id, kind, times + 1], style: 'Primary' };
  return {
    card: changeCard(call.rules, change, { buttons: more ? [button] : [], notes: timesLine(times) }),
    update: true,
  };
}

/** A kind may be too long for a button's id, which carries its fingerprint. */
const ofKind = (stacks: Stack[], fingerprint: string): Stack[] =>
  stacks.filter(({ kind }) => fingerprintOf(kind) === fingerprint);

export const use: Action = {
  name: 'use',
  about: 'Shoot an arrow, eat a ration, drink a potion, or light a torch',
  options: [
    heldOption('What to use one of', {
      whose: characterOf,
      which({ rules }, character) {
        const later = ({ facts }: Stack): number => Number(!USED_MOST.includes(facts.role));
        return atHand(rules.system, character)
          .filter(({ facts }) => !facts.metal)
          .sort((a, b) => later(a) - later(b));
      },
      offers: (kin) => offersOf(kin).slice(0, 1),
      also: (character) => litIn(character).map(({ name }) => `Put out ${name}`),
    }),
    CHARACTER,
  ],
  run: (call) =>
    act(call, characterOf(call), (character, stacks) => {
      const text = call.options.needed('item');
      const among = { stacks, whose: character.packDropped ? `${character.name}, without the pack,` : character.name };
      if (PUT_OUT.test(text)) return { told: douse(character, parseKind(among, text.replace(PUT_OUT, ''))) };
      const quantity = parsePortions(among, text)[0]?.quantity;
      return useOne(call, character, parseKind(among, text), typeof quantity === 'number' ? quantity : 1);
    }),
  clicks: {
    use: (call, id, kind, times) =>
      act(
        call,
        characterById(call, id),
        (character, stacks) => useOne(call, character, ofKind(stacks, kind)),
        Number(times) || 1,
      ),
    'put-out': (call, id, kind) =>
      act(call, characterById(call, id), (character, stacks) => ({ told: douse(character, ofKind(stacks, kind)) })),
  },
};
