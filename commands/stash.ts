import type { Action, Group } from '../src/discord/command.ts';
import { makeHolder } from '../src/rules/model.ts';
import { changeCard } from '../src/views/change.ts';
import { holderIn, holderOption, named, nameOption } from './shared/holders.ts';
import { askToRemove } from './shared/removal.ts';

const add: Action = {
  name: 'add',
  about: 'Add a place to leave things: an inn room, a hollow tree',
  options: [nameOption('Its name')],
  run(call) {
    const change = call.store.ledger.change(call, [], (_, table) => {
      return `New stash: ${table.seat(makeHolder({ kind: 'stash', ...named(call.options.needed('name')) })).name}.`;
    });
    return { card: changeCard(call.rules, change, { notes: ['Fill it with /inventory give.'] }) };
  },
};

const remove: Action = {
  name: 'remove',
  about: 'Remove a stash. Only a GM removes one that is not empty',
  options: [holderOption('name', 'The stash', 'stash', true)],
  run: (call) => askToRemove(call, holderIn(call, 'name', 'stash')),
};

export const stash: Group = { name: 'stash', about: 'Places where the party leaves things', actions: [add, remove] };
