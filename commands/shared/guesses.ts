// A thing that the catalogue does not know is shown as a guess, with a button for each size.
import { capitalised } from '../../src/catalogue/names.ts';
import type { Answer, Call } from '../../src/discord/command.ts';
import { fitsPack } from '../../src/rules/load.ts';
import { type Facts, type Holder, isCharacter, type Stack } from '../../src/rules/model.ts';
import { refuse } from '../../src/rules/refusal.ts';
import { parseSize, resized, sizeWord } from '../../src/rules/sizes.ts';
import type { RuleSystem } from '../../src/rules/system.ts';
import { same } from '../../src/rules/tidy.ts';
import type { Button } from '../../src/views/card.ts';
import { changeCard, type Extras } from '../../src/views/change.ts';

/** Asks about the first guess among these. Each answer asks about the next. */
export function askSize(
  { rules: { system } }: Call,
  holder: Holder | undefined,
  among: (stack: Stack) => boolean,
  followOn = false,
): Extras {
  const stack = holder?.stacks.find((each) => each.guessed && among(each));
  if (!holder || !stack) return {};
  return {
    notes: [`❔ “${stack.name}” is new to me. My guess is ${sizeWord(system, stack.facts)}. Tap its size:`],
    choices: Object.keys(system.sizes).map(
      (word): Button => ({ label: capitalised(word), click: ['size', holder.id, stack.id, word, Number(followOn)] }),
    ),
  };
}

/** Returns whether it no longer fits the pack, and has gone to the person. */
export function refit(system: RuleSystem, holder: Holder, stack: Stack, facts: Facts): boolean {
  Object.assign(stack, { facts, guessed: false });
  const evicted = isCharacter(holder) && stack.place === 'pack' && !fitsPack(system, facts);
  if (evicted) stack.place = 'person';
  return evicted;
}

export const EVICTED = 'It does not fit a pack, so it is on the person.';

export function correctSize(call: Call, holderId = '', stackId = '', word = '', followOn = ''): Answer {
  const { system } = call.rules;
  const change = call.store.ledger.change(call, [{ id: Number(holderId) }], ([holder], table) => {
    table.need('change', holder);
    const stack =
      holder.stacks.find(({ id, facts }) => id === Number(stackId) && !facts.metal) ??
      refuse('That has moved or gone. Use /inventory edit.');
    const facts = resized(stack.facts, parseSize(system, word));
    if (!stack.guessed && same(facts, stack.facts))
      refuse(`${capitalised(stack.name)} is ${sizeWord(system, facts)} already.`);
    stack.slots = null;
    const evicted = refit(system, holder, stack, facts);
    return [`${holder.name}’s ${stack.name} is ${sizeWord(system, facts)}.`, ...(evicted ? [EVICTED] : [])];
  });
  const next = askSize(call, change.after[0], ({ id }) => id > Number(stackId), true);
  // The first answer is a new message, so that the list of what was added stays to be read.
  return { card: changeCard(call.rules, change, next), update: followOn === '1' };
}
