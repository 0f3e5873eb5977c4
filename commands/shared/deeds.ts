// The small, frequent changes that a command and the /me panel both make.
import { spoken } from '../../src/catalogue/names.ts';
import { light, litIn, putOut } from '../../src/rules/light.ts';
import { atHand } from '../../src/rules/load.ts';
import type { Holder, Stack } from '../../src/rules/model.ts';
import { draw } from '../../src/rules/moves.ts';
import { refuse } from '../../src/rules/refusal.ts';
import type { RuleSystem } from '../../src/rules/system.ts';
import { counted, figure, sum } from '../../src/rules/words.ts';
import { spokenList } from '../../src/views/goods.ts';

/** Spends from stacks of one kind. */
export function useUp(system: RuleSystem, character: Holder, stacks: Stack[], quantity = 1): string {
  const used = draw(system, character, { stacks, quantity });
  const role = used[0]?.facts.role;
  const verb = role === 'ammunition' ? 'shoots' : role === 'ration' ? 'eats' : 'uses up';
  const left = sum(atHand(system, character), (stack) => (stack.kind === used[0]?.kind ? stack.quantity : 0));
  const what = quantity === 1 && /^\p{L}/u.test(used[0]?.name ?? '') ? `1 ${used[0]?.name}` : spokenList(used);
  return `${character.name} ${verb} ${what}. ${left ? `${figure(left)} left.` : 'None left.'}`;
}

export function kindle(system: RuleSystem, character: Holder, stack: Stack): string {
  const { lit, oil } = light(system, character, stack);
  const burning = `🔥 ${character.name}’s ${lit.name} is lit: ${counted(lit.turnsLeft ?? 0, 'turn')}.`;
  const fuel = oil ?? (lit.facts.role === 'lantern' ? undefined : lit);
  if (!fuel) return burning;
  const spare = sum(atHand(system, character), (each) => (each.kind === fuel.kind && !each.lit ? each.quantity : 0));
  return `${burning} ${spare ? `${spare === 1 ? `1 ${fuel.name}` : spoken({ ...fuel, quantity: spare })} to spare.` : 'No more to spare.'}`;
}

export function douse(character: Holder, stacks: readonly Stack[] = litIn(character)): string {
  const lit = stacks.filter((stack) => stack.lit);
  if (lit.length === 0) refuse(`${character.name} has nothing lit there to put out.`);
  lit.forEach(putOut);
  return `${character.name} puts out the ${spokenList(lit)}.`;
}

export const timesLine = (times: number): string[] => (times > 1 ? [`That makes ${figure(times)} in a row.`] : []);
