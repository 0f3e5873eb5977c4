// The moves that every change to an inventory is made of. Each works on a draft, which `tidy` then puts in order.
import { fitsPack, placeOf } from './load.ts';
import { type Goods, type Holder, isCharacter, labelOf, type Place, type Role, type Stack } from './model.ts';
import { refuse } from './refusal.ts';
import { sizeUnder } from './sizes.ts';
import type { RuleSystem } from './system.ts';
import { figure, sum } from './words.ts';

const KEPT_TO_HAND: readonly (Role | undefined)[] = [
  'weapon',
  'shield',
  'quiver',
  'ammunition',
  'clothes',
  'tools',
  'backpack',
  'animal',
];

export interface Landing {
  place?: Place;
  /** Armour goes on, unless a suit is worn already. */
  mayWear?: boolean;
}

function landingPlace(system: RuleSystem, holder: Holder, goods: Goods, { place, mayWear }: Landing): Place {
  const { facts } = goods;
  if (!isCharacter(holder)) return 'pack';
  if (place === 'pack' && goods.lit)
    refuse(`${goods.name} is lit, and stays on the person. Put it out with /use first.`);
  if (place === 'pack' && !fitsPack(system, facts))
    refuse(`${goods.name} does not fit in a pack. Carry it on the person.`);
  if (holder.packDropped) return 'person';
  if (place) return place;
  const bulky = facts.size === 'oversized' || sizeUnder(system.id, facts) === 'oversized';
  if (goods.lit || goods.location || bulky || KEPT_TO_HAND.includes(facts.role)) return 'person';
  const armoured = holder.stacks.some((stack) => stack.facts.armour && stack.place === 'person' && stack.quantity > 0);
  return facts.armour && mayWear && !armoured ? 'person' : 'pack';
}

/** Gives a holder these goods, and returns them as they landed. */
export function put(system: RuleSystem, holder: Holder, goods: Goods, landing: Landing = {}): Stack {
  const place = landingPlace(system, holder, goods, landing);
  const { name, kind, quantity, facts, guessed, note, slots, lit, turnsLeft } = goods;
  const location = place === 'person' || !isCharacter(holder) ? goods.location : null;
  const stack: Stack = { id: 0, name, kind, quantity, facts, guessed, location, note, slots, lit, turnsLeft, place };
  holder.stacks.push(stack);
  return { ...stack };
}

/** Takes part or all of a stack. The GM's `slots` were for the whole, so a part has none. */
export function split(stack: Stack, quantity: number): Stack {
  const part = { ...stack, id: 0, quantity, slots: quantity === stack.quantity ? stack.slots : null };
  stack.quantity -= quantity;
  return part;
}

/** The person's go first and a lit one last; of the rest, plain ones go before those with a note. */
export function inDrawingOrder(system: RuleSystem, stacks: readonly Stack[]): Stack[] {
  const rank = (stack: Stack): number =>
    4 * Number(stack.lit) + 2 * Number(placeOf(system, stack) === 'pack') + Number(stack.note !== null);
  return stacks.toSorted((a, b) => rank(a) - rank(b));
}

/** So many from among these stacks of one holder. */
export interface Portion {
  stacks: Stack[];
  quantity: number | 'all';
}

export function draw(system: RuleSystem, holder: Holder, { stacks, quantity }: Portion): Stack[] {
  const there = sum(stacks, (stack) => stack.quantity);
  let wanted = quantity === 'all' ? there : quantity;
  if (wanted > there && stacks[0]) {
    const left = there ? `only ${labelOf({ ...stacks[0], quantity: there })}` : `no more ${stacks[0].name}`;
    refuse(`${holder.name} has ${left} for that, not ${figure(wanted)}. Ask for fewer.`);
  }
  return inDrawingOrder(system, stacks).flatMap((stack) => {
    const taken = Math.min(wanted, stack.quantity);
    wanted -= taken;
    return taken ? [split(stack, taken)] : [];
  });
}

/** What changes hands loses its location. */
export const handOver = (system: RuleSystem, to: Holder, goods: readonly Goods[], landing?: Landing): Stack[] =>
  goods.map((each) => put(system, to, { ...each, location: null }, landing));

export function shift(
  system: RuleSystem,
  character: Holder,
  portion: Portion,
  place: Place,
  location?: string,
): Stack[] {
  if (place === 'pack' && character.packDropped) refuse(`${character.name}’s pack is dropped. Use /pack pickup first.`);
  return draw(system, character, portion).map((part) =>
    put(system, character, { ...part, location: location ?? null }, { place }),
  );
}
