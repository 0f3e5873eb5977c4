import { stacksIn } from './load.ts';
import type { Holder } from './model.ts';
import { handOver, split } from './moves.ts';
import { refuse } from './refusal.ts';
import type { RuleSystem } from './system.ts';

export function dropPack(character: Holder): string {
  if (character.packDropped) refuse(`${character.name}’s pack is already dropped. /pack pickup brings it back.`);
  character.packDropped = true;
  return `${character.name} drops the pack.`;
}

export function pickUpPack(character: Holder): string {
  if (!character.packDropped) refuse(`${character.name}’s pack is not dropped. /pack drop drops it.`);
  character.packDropped = false;
  return `${character.name} picks up the pack.`;
}

/** Leaves what is in a dropped pack to a stash, and the character with an empty pack. */
export function abandonPack(system: RuleSystem, character: Holder, stash: Holder): void {
  pickUpPack(character);
  const contents = stacksIn(system, character, 'pack').map((stack) => split(stack, stack.quantity));
  handOver(system, stash, contents);
}
