import type { Action, Call } from '../../src/discord/command.ts';
import type { HolderCard } from '../../src/rules/model.ts';
import type { Card } from '../../src/views/card.ts';
import { ENTRIES_A_PAGE, historyCard } from '../../src/views/history.ts';
import { ANY_HOLDER, holderById, subjectIfAny } from '../shared/holders.ts';

function pageOf({ store, campaign }: Call, holder: HolderCard | undefined, page: number): Card {
  const entries = store.journal.history(campaign.id, holder?.id ?? 0, page * ENTRIES_A_PAGE, ENTRIES_A_PAGE + 1);
  return historyCard(holder, entries, page);
}

export const history: Action = {
  name: 'history',
  about: 'Who changed what, and when',
  options: [ANY_HOLDER],
  run(call) {
    return { private: true, card: pageOf(call, subjectIfAny(call), 0) };
  },
  clicks: {
    history: (call, id, page) => ({
      update: true,
      card: pageOf(call, id === '0' ? undefined : holderById(call, id), /^\d{1,6}$/.test(page) ? Number(page) : 0),
    }),
  },
};
