import { atHand } from './load.ts';
import { type Facts, type Holder, isCharacter, type Stack } from './model.ts';
import { inDrawingOrder, put, split } from './moves.ts';
import { refuse } from './refusal.ts';
import type { RuleSystem } from './system.ts';
import { sum } from './words.ts';

export const TURNS_PER_HOUR = 6;

export const isLight = ({ role }: Facts): boolean => role === 'torch' || role === 'candle' || role === 'lantern';

const freshTurns = (system: RuleSystem, { role }: Facts): number =>
  role === 'torch' ? 6 : role === 'candle' ? 12 : system.lanternTurns;

const oilOf = (system: RuleSystem, holder: Holder): Stack | undefined =>
  inDrawingOrder(system, atHand(system, holder)).find(({ facts }) => facts.role === 'oil');

const needsOil = ({ facts, turnsLeft }: Stack): boolean => facts.role === 'lantern' && turnsLeft === null;

/** Which of these to light: a part-burnt one before a fresh one, and a lantern before a torch before a candle. */
export function bestToLight(system: RuleSystem, character: Holder, among: readonly Stack[]): Stack | undefined {
  const rank = ({ facts, turnsLeft }: Stack): number =>
    (turnsLeft === null ? 3 : 0) + (facts.role === 'lantern' ? 0 : facts.role === 'torch' ? 1 : 2);
  const usable = (stack: Stack): boolean =>
    isLight(stack.facts) && !stack.lit && (!needsOil(stack) || oilOf(system, character) !== undefined);
  return inDrawingOrder(system, among.filter(usable)).sort((a, b) => rank(a) - rank(b))[0];
}

/** Lights one of a stack, which goes to the person. Returns it, and the oil if it took any. */
export function light(system: RuleSystem, character: Holder, stack: Stack): { lit: Stack; oil?: Stack } {
  const flask = needsOil(stack)
    ? (oilOf(system, character) ??
      refuse(`${character.name} has no oil at hand for the ${stack.name}. Add or take a flask.`))
    : undefined;
  const turnsLeft = stack.turnsLeft ?? freshTurns(system, stack.facts);
  const lit = put(system, character, { ...split(stack, 1), lit: true, turnsLeft }, { place: 'person' });
  return { lit, oil: flask && split(flask, 1) };
}

export const litIn = (holder: Holder): Stack[] => holder.stacks.filter(({ lit, quantity }) => lit && quantity > 0);

/** It keeps the time it has left. */
export function putOut(stack: Stack): void {
  stack.lit = false;
}

export interface Flame {
  holder: Holder;
  stack: Stack;
}

/** What lights the way: only what a character carries. */
export const flamesOf = (party: readonly Holder[]): Flame[] =>
  party.filter(isCharacter).flatMap((holder) => litIn(holder).map((stack) => ({ holder, stack })));

/** Passes time for the party's flames. Returns those that burnt out: a torch is gone, and a lantern is empty. */
export function burn(party: readonly Holder[], turns: number): Flame[] {
  const spent: Flame[] = [];
  for (const holder of party) {
    for (const stack of litIn(holder)) {
      stack.turnsLeft = (stack.turnsLeft ?? 0) - turns;
      if (stack.turnsLeft > 0) continue;
      Object.assign(stack, { lit: false, turnsLeft: null });
      spent.push({ holder, stack: stack.facts.role === 'lantern' ? { ...stack } : split(stack, stack.quantity) });
    }
  }
  return spent;
}

/** Turns of light in what is not burning. Oil counts only if somebody has a lantern. */
export function reserveTurns(system: RuleSystem, party: readonly Holder[]): number {
  const stacks = party.flatMap((holder) => atHand(system, holder));
  const lantern = stacks.some(({ facts }) => facts.role === 'lantern');
  return sum(stacks, (stack) => {
    const { facts, quantity, lit, turnsLeft } = stack;
    if (facts.role === 'oil') return lantern ? quantity * system.lanternTurns : 0;
    return isLight(facts) && !lit && !needsOil(stack) ? quantity * (turnsLeft ?? freshTurns(system, facts)) : 0;
  });
}
