import { update } from '../../util/update.ts';
import type { Rules } from '../load/system.ts';
import { type Details, FIELDS, type FieldValue } from './fields.ts';
import type { Goods, Stack } from './stack.ts';

export const fieldValueOf = (stack: Goods, name: keyof Details): FieldValue<unknown> => ({
  value: stack[name],
  quantity: stack.quantity,
});

/** Takes part or all of a stack. */
export function split({ rates }: Rules, stack: Stack, quantity: number): Stack {
  const part: Stack = { ...stack, id: 0, quantity };
  for (const [name, { divide, blank }] of quantity < stack.quantity ? FIELDS : []) {
    if (!divide || stack[name] === blank) continue;
    const [taken, rest] = divide(fieldValueOf(stack, name), quantity, rates);
    update(part, { [name]: taken });
    update(stack, { [name]: rest });
  }
  stack.quantity -= quantity;
  return part;
}
