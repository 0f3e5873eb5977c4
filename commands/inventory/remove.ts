import { parsePortions } from '../../src/catalogue/portions.ts';
import type { Action } from '../../src/discord/command.ts';
import { coinsOf, labelOfPurse } from '../../src/rules/money.ts';
import { draw, handOver } from '../../src/rules/moves.ts';
import { changeCard } from '../../src/views/change.ts';
import { spokenList } from '../../src/views/goods.ts';
import { ANY_HOLDER, subjectOf } from '../shared/holders.ts';
import { amongAll, heldOption, priceIn, QUANTITY } from '../shared/things.ts';

export const remove: Action = {
  name: 'remove',
  about: 'Lose, discard or sell something',
  options: [
    heldOption('“torch” is one, “2 torches” is two, “torches” is all'),
    QUANTITY,
    { name: 'price', about: 'Sell it for this total, such as 15 sp' },
    ANY_HOLDER,
  ],
  run(call) {
    const { options, rules, store } = call;
    const price = priceIn(call);
    const change = store.ledger.change(call, [subjectOf(call)], ([holder], table) => {
      table.need('change', holder);
      const portions = parsePortions(amongAll(holder), options.needed('item'), options.integer('quantity'));
      const gone = spokenList(portions.flatMap((portion) => draw(rules.system, holder, portion)));
      if (!price) return `${holder.name} removes ${gone}.`;
      handOver(rules.system, holder, coinsOf(price));
      return `${holder.name} sells ${gone} for ${labelOfPurse(price)}.`;
    });
    return { card: changeCard(rules, change) };
  },
};
