import type { Action } from '../../src/discord/command.ts';
import { inventoryCard } from '../../src/views/inventory.ts';
import { ANY_HOLDER, holderById, PRIVATE, subjectOf } from '../shared/holders.ts';

export const show: Action = {
  name: 'show',
  about: 'List what someone carries',
  options: [ANY_HOLDER, PRIVATE],
  run: (call) => ({
    card: inventoryCard(call.rules, call.store.holders.fill(subjectOf(call))),
    private: call.options.flag('private'),
  }),
  clicks: {
    inventory: (call, id, page) => ({
      update: true,
      card: { ...inventoryCard(call.rules, holderById(call, id)), page: Number(page) },
    }),
  },
};
