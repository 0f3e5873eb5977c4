// A haul's two menus, Who shares and Keep, each of which may run to several pages.

import type { Call } from '../../../src/discord/command.ts';
import { ID } from '../../../src/discord/controls.ts';
import { type HolderCard, isCharacter, STATUSES } from '../../../src/rules/model/holder.ts';
import { type HeldStack, shareOf } from '../../../src/rules/treasure/haul.ts';
import { worthOfGoods } from '../../../src/rules/treasure/money.ts';
import { chunked } from '../../../src/util/words.ts';
import { type Choice, MENU_CHOICES } from '../../../src/views/message/view.ts';
import { choiceOf } from '../../../src/views/treasure/pile.ts';
import type { Choices, Gathered } from './gathering.ts';

/** The adventuring come first, a menu's worth to a page. */
export function sharerPages({ possible }: Gathered): HolderCard[][] {
  const rank = (card: HolderCard): number => (isCharacter(card) ? STATUSES.indexOf(card.status) * 2 : 1);
  return chunked(
    possible.toSorted((a, b) => rank(a) - rank(b)),
    MENU_CHOICES,
  );
}

export const sharerChoices = (pages: readonly HolderCard[][], { sharerIds, sharerPage }: Choices): Choice[] =>
  pageAmong(pages, sharerPage).map((card) => ({
    label: card.name,
    value: card.id,
    description: isCharacter(card) ? `Share: ${shareOf(card)}` : 'As a party fund, with a full share',
    chosen: sharerIds.includes(card.id),
  }));

/** The dearest first. */
export function keepPages({ rules }: Call, { loot }: Gathered): HeldStack[][] {
  const valuables = loot.flatMap((held) =>
    held.stack.value ? { ...held, worth: worthOfGoods(rules, [held.stack]) } : [],
  );
  return chunked(
    valuables.sort((a, b) => b.worth - a.worth),
    MENU_CHOICES,
  );
}

export const keepChoices = ({ rules }: Call, pages: readonly HeldStack[][], { keptIds, keepPage }: Choices): Choice[] =>
  pageAmong(pages, keepPage).map(({ holder, stack }) => ({
    ...choiceOf(rules, stack),
    description: holder.name,
    chosen: keptIds.includes(stack.id),
  }));

/** After the last page comes the first again. */
const pageAmong = <T>(pages: readonly T[][], page = 0): T[] => pages[page % pages.length] ?? [];

/** A menu's picks take the place of those among what it offered, and leave other pages' alone. */
export function repicked({ options }: Call, ids: readonly number[], offered: readonly Choice[]): number[] {
  return [...ids.filter((id) => !offered.some(({ value }) => value === id)), ...options.chosen.map(ID)];
}
