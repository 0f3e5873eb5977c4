// A holder's load under a campaign's rules. It is computed every time, and never stored.
import { carriedBy, charge, looseRows, lotsOf } from './lots.ts';
import { type Facts, type Holder, isCharacter, type Place, type Stack } from './model.ts';
import { sizeUnder } from './sizes.ts';
import type { Load, RuleSystem, Rules, Section } from './system.ts';
import { counted, figure, sum } from './words.ts';

export const fitsPack = (system: RuleSystem, facts: Facts): boolean => system.fitsPack?.(facts) ?? true;

/** After a change of rules, a packed thing that no longer fits a pack counts as on the person. */
export const placeOf = (system: RuleSystem, stack: Stack): Place =>
  stack.place === 'pack' && fitsPack(system, stack.facts) ? 'pack' : 'person';

export const stacksIn = (system: RuleSystem, character: Holder, place: Place): Stack[] =>
  character.stacks.filter((stack) => placeOf(system, stack) === place);

function asCounted(system: RuleSystem, holder: Holder): Holder {
  if (!isCharacter(holder) || holder.stacks.every((stack) => placeOf(system, stack) === stack.place)) return holder;
  return { ...holder, stacks: holder.stacks.map((stack) => ({ ...stack, place: placeOf(system, stack) })) };
}

/** Everything but what is in a dropped pack. */
export const atHand = (system: RuleSystem, holder: Holder): Stack[] =>
  holder.packDropped ? stacksIn(system, holder, 'person') : holder.stacks;

export const rate = ({ system, settings }: Rules, character: Holder): Load =>
  system.rate(asCounted(system, character), settings);

/** The items that these make on a mount: as in a pack, with each oversized thing as two. */
export function cargoOf({ system, settings }: Rules, stacks: readonly Stack[]): number {
  const oversized = ({ facts }: Stack): boolean => sizeUnder(system.id, facts) === 'oversized';
  const bulky = charge(lotsOf(system.id, stacks.filter(oversized)), ({ quantity }) => 2 * quantity);
  const rest = stacks.filter((stack) => !oversized(stack));
  return sum(bulky, ({ cost }) => cost) + system.packItems(rest, settings);
}

/** How far past a hard limit a holder is. */
export function excessOf(rules: Rules, holder: Holder): number {
  if (isCharacter(holder)) return rate(rules, holder).excess;
  return holder.capacity === null ? 0 : Math.max(0, cargoOf(rules, holder.stacks) - holder.capacity);
}

export function breachOf(rules: Rules, holder: Holder): string {
  if (isCharacter(holder)) return `${holder.name} ${rate(rules, holder).breach?.()}`;
  const would = counted(cargoOf(rules, holder.stacks), 'item');
  return `${holder.name} would carry ${would}, and can take ${figure(holder.capacity ?? 0)}. Unload something, or see /mount edit.`;
}

/** Every stack of a holder, once each, in the system's own layout. */
export function layoutOf(rules: Rules, holder: Holder): Section[] {
  if (!isCharacter(holder)) return [{ title: 'Holding', form: 'loose', rows: looseRows(holder.stacks) }];
  const character = asCounted(rules.system, holder);
  const carried = new Set(carriedBy(character));
  const dropped = character.stacks.filter((stack) => !carried.has(stack));
  const layout = rate(rules, character).layout();
  return holder.packDropped
    ? [...layout, { title: 'In the dropped pack', form: 'loose', rows: looseRows(dropped) }]
    : layout;
}
