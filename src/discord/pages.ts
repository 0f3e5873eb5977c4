// A long reply that cannot be drawn afresh, such as a pasted list's, is kept so that its pages can be turned.
import { KEPT } from '../rules/limits.ts';
import type { Prompt } from '../store/pending.ts';
import { type Card, pagesOf } from '../views/card.ts';
import type { Action, Call } from './command.ts';

const PAGES: Prompt<Card> = { kind: 'pages', again: 'See /inventory history.', keptFor: KEPT.pages };

export const pageable = (call: Call, card: Card): Card =>
  card.pager || pagesOf(card.lines).length < 2
    ? card
    : { ...card, pager: ['pages', call.store.pending.open(call, PAGES, card)] };

export const PAGE_CLICKS: Action['clicks'] = {
  pages: (call, id, page) => ({
    update: true,
    card: { ...call.store.pending.get(call, PAGES, Number(id)), pager: ['pages', Number(id)], page: Number(page) },
  }),
};
