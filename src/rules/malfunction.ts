// Wardrobe Malfunction, Last Gasp's bonus rule: give up a thing, explain how it took the blow, and take no damage.
import { stacksIn } from './load.ts';
import { fitsQuiver, quiverRoom } from './lots.ts';
import type { Holder, Stack } from './model.ts';
import { draw, split } from './moves.ts';
import { sizeUnder } from './sizes.ts';
import type { RuleSystem } from './system.ts';
import { sum } from './words.ts';

export type Stage =
  | 'choosing'
  | 'explaining'
  | 'judging'
  /** The clock ran out. Never stored: the deadline decides. */
  | 'late'
  | 'saved'
  | 'stabbed'
  | 'declined'
  | 'closed';

export interface Malfunction {
  id: number;
  holderId: number;
  /** The character's player when it was opened. */
  ownerId: string | null;
  openedAt: number;
  attack: string | null;
  stage: Stage;
  lost: Stack[];
  deadline: number | null;
  explanation: string | null;
  recovered: boolean;
}

export const stageAt = ({ stage, deadline }: Malfunction, now: number): Stage =>
  stage === 'explaining' && deadline !== null && now >= deadline ? 'late' : stage;

export const canRecover = (malfunction: Malfunction, now: number): boolean =>
  !malfunction.recovered && ['late', 'saved', 'stabbed'].includes(stageAt(malfunction, now));

/** What can be given up: weapons, then whatever else counts, then small things. */
export function sacrifices(system: RuleSystem, character: Holder): Stack[] {
  const rank = ({ facts }: Stack): number =>
    facts.role === 'weapon' ? 0 : sizeUnder(system.id, facts) === 'tiny' ? 2 : 1;
  return stacksIn(system, character, 'person')
    .filter(
      ({ facts: { role } }) => role !== 'coin' && role !== 'ammunition' && role !== 'backpack' && role !== 'animal',
    )
    .sort((a, b) => rank(a) - rank(b));
}

/** Loses one of a stack. A quiver takes its arrows with it. */
export function sacrifice(system: RuleSystem, character: Holder, stack: Stack): Stack[] {
  const lost = split(stack, 1);
  const stacks = stacksIn(system, character, 'person').filter(({ facts }) => fitsQuiver(facts));
  const quantity = Math.min(
    quiverRoom([lost]),
    sum(stacks, (arrows) => arrows.quantity),
  );
  return [lost, ...draw(system, character, { stacks, quantity })];
}
