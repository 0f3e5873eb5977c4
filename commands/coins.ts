import type { Action, Group, Option } from '../src/discord/command.ts';
import { isCharacter } from '../src/rules/model.ts';
import { coinsOf, labelOfPurse, purseOf, share, spend, withdraw } from '../src/rules/money.ts';
import { handOver } from '../src/rules/moves.ts';
import { refuse } from '../src/rules/refusal.ts';
import { counted } from '../src/rules/words.ts';
import { changeCard } from '../src/views/change.ts';
import { paymentLine } from '../src/views/goods.ts';
import { ANY_HOLDER, holderIn, holderOption, partyOf, subjectOf } from './shared/holders.ts';
import { moneyIn } from './shared/things.ts';

const AMOUNT: Option = { name: 'amount', about: 'Whole coins, such as 15 sp or 2gp 5sp', required: true };

const spendCoins: Action = {
  name: 'spend',
  about: 'Pay, smallest coins first, and get change',
  options: [AMOUNT, ANY_HOLDER],
  run(call) {
    const price = moneyIn(call, 'amount');
    const change = call.store.ledger.change(call, [subjectOf(call)], ([holder], table) => {
      table.need('change', holder);
      const paid = paymentLine(price, spend(call.rules, holder, price));
      return [`${holder.name} spends ${paid}`, `Left: ${labelOfPurse(purseOf(holder.stacks))}.`];
    });
    return { card: changeCard(call.rules, change) };
  },
};

const split: Action = {
  name: 'split',
  about: 'Share coins evenly among the adventuring characters',
  options: [AMOUNT, holderOption('from', 'Who holds them, if they are not newly found')],
  run(call) {
    const { rules, options, roll } = call;
    const hoard = moneyIn(call, 'amount');
    const sharers = partyOf(call).filter((holder) => isCharacter(holder) && !holder.retainer);
    if (sharers.length === 0) refuse('Only retainers are adventuring, and they take no share. Use /inventory give.');
    const from = options.text('from') ? holderIn(call, 'from') : undefined;
    const outsider = from && !sharers.some(({ id }) => id === from.id) ? [from] : [];
    const change = call.store.ledger.change(call, [...sharers, ...outsider], (holders, table) => {
      const source = holders.find(({ id }) => id === from?.id);
      if (source) {
        table.need('take', source);
        withdraw(rules, source, hoard);
      }
      const { each, odd } = share(hoard, sharers.length, roll);
      const oddLines = holders.slice(0, sharers.length).flatMap((sharer, i) => {
        const extra = odd[i] ?? {};
        handOver(rules.system, sharer, [...coinsOf(each), ...coinsOf(extra)]);
        return coinsOf(extra).length ? [`${sharer.name} gets the odd ${labelOfPurse(extra)}.`] : [];
      });
      const whose = source ? ` from ${source.name}` : '';
      return [
        `${labelOfPurse(hoard)}${whose}, in ${counted(sharers.length, 'share')}: ${labelOfPurse(each)} each.`,
        ...oddLines,
      ];
    });
    return { card: changeCard(rules, change, { onlyChanged: true }) };
  },
};

export const coins: Group = { name: 'coins', about: 'Spend or share money', actions: [spendCoins, split] };
