// What every move must satisfy, undos included.
import { LIMITS } from './limits.ts';
import { breachOf, excessOf, stacksIn } from './load.ts';
import type { Holder, Stack } from './model.ts';
import { refuse } from './refusal.ts';
import type { Rules } from './system.ts';
import { figure } from './words.ts';

export function checkLength(what: string, text: string | null, limit: number): void {
  // Discord counts code points, of which there are never more than UTF-16 units.
  const length = text !== null && text.length > limit ? [...text].length : 0;
  if (length > limit) refuse(`A ${what} can have ${limit} characters, and that one has ${figure(length)}. Shorten it.`);
}

function checkStack({ name, location, note, quantity, slots }: Stack): void {
  checkLength('name', name, LIMITS.name);
  checkLength('location', location, LIMITS.name);
  checkLength('note', note, LIMITS.note);
  if (!Number.isInteger(quantity) || quantity > LIMITS.quantity) {
    refuse(`A stack holds at most ${figure(LIMITS.quantity)}, and that would be more ${name} than that.`);
  }
  if (slots !== null && (slots < 0 || slots > LIMITS.slots)) refuse(`Slots go from 0 to ${LIMITS.slots}.`);
}

/** `before` is undefined for a holder that the move made. */
export function checkMove(rules: Rules, before: Holder | undefined, after: Holder): void {
  checkLength('name', after.name, LIMITS.name);
  checkLength('class', after.className, LIMITS.name);
  if (after.stacks.length > LIMITS.stacksPerHolder) {
    refuse(`${after.name} can hold ${LIMITS.stacksPerHolder} stacks at most. Move some to a stash.`);
  }
  after.stacks.forEach(checkStack);

  // The old load is rated with the new scores, so that a fall in Strength is never what gets refused.
  const excess = excessOf(rules, after);
  const oldLoad = { ...after, stacks: before?.stacks ?? [], packDropped: before?.packDropped ?? false };
  if (excess > 0 && excess > excessOf(rules, oldLoad)) refuse(breachOf(rules, after));
}

export function checkDroppedPack(rules: Rules, before: Holder | undefined, after: Holder): void {
  if (before?.packDropped && after.packDropped) {
    const had = new Map(stacksIn(rules.system, before, 'pack').map(({ id, quantity }) => [id, quantity]));
    if (stacksIn(rules.system, after, 'pack').some(({ id, quantity }) => quantity > (had.get(id) ?? 0))) {
      refuse(`${after.name}’s pack is dropped, and takes nothing in. Use /pack pickup first.`);
    }
  }
}
