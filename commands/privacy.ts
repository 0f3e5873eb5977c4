import type { Action, Group } from '../src/discord/command.ts';
import { daysKept } from '../src/rules/limits.ts';
import { counted } from '../src/rules/words.ts';
import { makePersonalJson } from '../src/store/export.ts';
import type { Prompt } from '../src/store/pending.ts';
import { erasePerson, personalDataOf } from '../src/store/privacy.ts';
import { confirmCard } from '../src/views/card.ts';

const ERASURE: Prompt<true> = { kind: 'erasure', again: 'Use /privacy delete again.' };

const exportData: Action = {
  name: 'export',
  about: 'Download everything that Packmule stores about you',
  run({ store, member: { userId }, uploadLimit, exert }) {
    exert();
    return {
      private: true,
      later: async () => ({
        card: {
          lines: ['Your data, from every server.'],
          upload: makePersonalJson(userId, personalDataOf(store, userId), uploadLimit),
        },
      }),
    };
  },
};

const deleteData: Action = {
  name: 'delete',
  about: 'Erase your characters, your history and your id, on every server',
  run(call) {
    const lines = [
      'Erase your characters, your history and your GM roles, on every server? What you gave away stays.',
      'There is no Undo. /privacy export gives you a copy first.',
    ];
    return { private: true, card: confirmCard(lines, ['erase', call.store.pending.open(call, ERASURE, true)]) };
  },
  clicks: {
    erase(call, pendingId) {
      const { store, member } = call;
      store.pending.own(call, ERASURE, Number(pendingId));
      call.exert();
      return {
        private: true,
        async later() {
          const { characters, scrubbed } = erasePerson(store, member.userId, () =>
            store.pending.consume(Number(pendingId)),
          );
          const traces = scrubbed
            ? []
            : ['The database file could not be rewritten, so traces may remain in it. Run this again later.'];
          return {
            card: {
              lines: [
                `Erased: ${counted(characters, 'character')}, your history and your id.`,
                ...traces,
                `Backups that hold them expire in ${daysKept('backup')} days.`,
              ],
            },
          };
        },
      };
    },
  },
};

export const privacy: Group = { name: 'privacy', about: 'Your own data', actions: [exportData, deleteData] };
