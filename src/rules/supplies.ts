// Food and ammunition.
import { atHand, stacksIn } from './load.ts';
import { type Holder, isCharacter, type Stack } from './model.ts';
import { inDrawingOrder, split } from './moves.ts';
import type { RuleSystem } from './system.ts';
import { sum } from './words.ts';

export const rationsOf = (system: RuleSystem, holder: Holder): Stack[] =>
  inDrawingOrder(
    system,
    atHand(system, holder).filter(({ facts, quantity }) => facts.role === 'ration' && quantity > 0),
  );

/** The party's rations, and the whole days that they would last if shared. */
export function foodOf(system: RuleSystem, party: readonly Holder[]): { rations: number; days: number } {
  const rations = sum(party, (holder) => sum(rationsOf(system, holder), ({ quantity }) => quantity));
  return { rations, days: Math.floor(rations / Math.max(1, party.filter(isCharacter).length)) };
}

/** Each character eats their own ration, or else a mount's. `from` is undefined for one who goes hungry. */
export function feed(system: RuleSystem, party: readonly Holder[]): { eater: Holder; from?: Holder }[] {
  const mounts = party.filter((holder) => !isCharacter(holder));
  return party.filter(isCharacter).map((eater) => {
    for (const from of [eater, ...mounts]) {
      const [ration] = rationsOf(system, from);
      if (!ration) continue;
      split(ration, 1);
      return { eater, from };
    }
    return { eater };
  });
}

/** What suits a weapon on the person: plain before silver or magic, and the person's before the pack's. */
export function ammunitionOf(system: RuleSystem, character: Holder): Stack[] {
  const shoots = stacksIn(system, character, 'person').flatMap(({ facts }) =>
    facts.role === 'weapon' && facts.missile ? [facts.missile] : [],
  );
  const special = ({ name }: Stack): number => Number(/silver|magic|\+\d/i.test(name));
  const suitable = atHand(system, character)
    .filter(({ facts }) => facts.role === 'ammunition' && facts.missile && shoots.includes(facts.missile))
    .sort((a, b) => b.quantity - a.quantity);
  return inDrawingOrder(system, suitable).sort((a, b) => special(a) - special(b));
}
