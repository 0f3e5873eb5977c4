import type { Action, Answer, Call } from '../src/discord/command.ts';
import { burn, flamesOf } from '../src/rules/light.ts';
import { counted, figure } from '../src/rules/words.ts';
import { changeCard } from '../src/views/change.ts';
import { flameLine, reserveLine } from '../src/views/party.ts';
import { partyOf } from './shared/holders.ts';

/** `inAll` counts the turns that this message has passed, these too. */
function pass(call: Call, turns: number, inAll: number): Answer {
  const change = call.store.ledger.change(call, partyOf(call), (party, table) => {
    table.need('gm');
    const spent = burn(party, turns).map(
      ({ holder, stack: { name, quantity } }) =>
        `${holder.name}’s ${name} burns out${quantity > 1 ? ` (all ${figure(quantity)})` : ''}.`,
    );
    return [
      `${counted(turns, 'turn')} ${turns === 1 ? 'passes' : 'pass'}${inAll > turns ? `: ${figure(inAll)} in all` : ''}.`,
      ...spent,
    ];
  });
  const flames = flamesOf(change.after);
  const longest = Math.max(0, ...flames.map(({ stack }) => stack.turnsLeft ?? 0));
  const warning = longest === 0 ? '🌑 In the dark.' : '⚠️ The last light goes next turn.';
  const notes = [
    ...flames.map(flameLine),
    ...(longest > 1 ? [] : [warning, reserveLine(call.rules.system, change.after)]),
  ];
  const buttons = [{ label: 'Again', click: ['turn', inAll + 1], style: 'Primary' }] as const;
  return { card: changeCard(call.rules, change, { notes, buttons, onlyChanged: true }), update: true };
}

export const turn: Action = {
  name: 'turn',
  about: 'GM: ten minutes pass, and the party’s lights burn down',
  options: [{ name: 'count', about: 'How many turns; 1 if left out', type: 'integer', range: [1, 1000] }],
  run(call) {
    const turns = call.options.integer('count') ?? 1;
    return pass(call, turns, turns);
  },
  clicks: { turn: (call, inAll) => pass(call, 1, Number(inAll) || 1) },
};
