import type { Roll } from './dice.ts';
import { atHand } from './load.ts';
import { type Goods, type Holder, labelOf, METALS, type Metal, makeGoods, type Stack } from './model.ts';
import { draw, inDrawingOrder, put, split } from './moves.ts';
import { refuse } from './refusal.ts';
import { gpInSp, settingIn } from './settings.ts';
import type { Rules } from './system.ts';
import { listed, sum } from './words.ts';

/** Coins by metal. */
export type Purse = Partial<Record<Metal, number>>;

export const makeCoins = (metal: Metal, quantity: number): Goods =>
  makeGoods({ name: metal, kind: metal, quantity, facts: { size: 'tiny', role: 'coin', metal } });

export const coinsOf = (purse: Purse): Goods[] =>
  METALS.flatMap((metal) => (purse[metal] ? [makeCoins(metal, purse[metal])] : []));

export function purseOf(goods: readonly Goods[]): Purse {
  const purse: Purse = {};
  for (const { facts, quantity } of goods) if (facts.metal) purse[facts.metal] = (purse[facts.metal] ?? 0) + quantity;
  return purse;
}

export const labelOfPurse = (purse: Purse): string => listed(coinsOf(purse).map(labelOf)) || 'no coins';

function inCopper({ settings }: Rules): Record<Metal, number> {
  const gp = 10 * settingIn(settings, gpInSp(10));
  return { cp: 1, sp: 10, ep: gp / 2, gp, pp: 5 * gp };
}

export function worth(rules: Rules, purse: Purse): number {
  const values = inCopper(rules);
  return sum(METALS, (metal) => values[metal] * (purse[metal] ?? 0));
}

/** Pays with the smallest coins first. Change comes in gp, sp and cp, and goes where the broken coin was. */
export function spend(rules: Rules, holder: Holder, price: Purse): { paid: Purse; change: Purse } {
  const values = inCopper(rules);
  const valueOfCoin = ({ facts }: Stack): number => (facts.metal ? values[facts.metal] : 0);
  const coins = inDrawingOrder(rules.system, atHand(rules.system, holder).filter(valueOfCoin));
  let owed = worth(rules, price);
  if (worth(rules, purseOf(coins)) < owed) {
    const next = holder.packDropped
      ? ' Coins in the dropped pack need /pack pickup first.'
      : ' Pay less, or get more coins first.';
    refuse(`${holder.name} has ${labelOfPurse(purseOf(coins))}, which is less than ${labelOfPurse(price)}.${next}`);
  }
  const paid: Stack[] = [];
  for (const stack of coins.sort((a, b) => valueOfCoin(a) - valueOfCoin(b))) {
    if (owed <= 0) break;
    const part = split(stack, Math.min(stack.quantity, Math.ceil(owed / valueOfCoin(stack))));
    owed -= part.quantity * valueOfCoin(stack);
    paid.push(part);
  }
  const change = { gp: Math.floor(-owed / values.gp), sp: Math.floor((-owed % values.gp) / 10), cp: -owed % 10 };
  const broken = paid.at(-1);
  for (const goods of coinsOf(change)) {
    put(rules.system, holder, { ...goods, location: broken?.location ?? null }, { place: broken?.place });
  }
  return { paid: purseOf(paid), change };
}

/** Takes exactly these coins, breaking none. */
export function withdraw({ system }: Rules, holder: Holder, purse: Purse): void {
  for (const { facts, quantity } of coinsOf(purse)) {
    const stacks = atHand(system, holder).filter((stack) => stack.facts.metal === facts.metal);
    if (stacks.length === 0) refuse(`${holder.name} has no ${facts.metal} at hand. See /inventory show.`);
    draw(system, holder, { stacks, quantity });
  }
}

export interface Shares {
  each: Purse;
  /** What each sharer gets on top. */
  odd: Purse[];
}

/** Metal by metal. Odd coins go round the table from a random seat, so that nobody always gets them. */
export function share(purse: Purse, sharers: number, roll: Roll): Shares {
  const shares: Shares = { each: {}, odd: Array.from({ length: sharers }, () => ({})) };
  let seat = roll(sharers) - 1;
  for (const metal of METALS) {
    const coins = purse[metal] ?? 0;
    const left = coins % sharers;
    shares.each[metal] = (coins - left) / sharers;
    shares.odd.forEach((odd, i) => {
      if ((i - seat + sharers) % sharers < left) odd[metal] = 1;
    });
    seat = (seat + left) % sharers;
  }
  return shares;
}
