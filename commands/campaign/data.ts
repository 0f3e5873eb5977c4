// A campaign's data: export, import and deletion.
import { pluralOf } from '../../src/catalogue/names.ts';
import type { Action, Call, Reply } from '../../src/discord/command.ts';
import { download } from '../../src/discord/download.ts';
import { demand } from '../../src/rules/access.ts';
import { daysKept } from '../../src/rules/limits.ts';
import { HOLDER_KINDS } from '../../src/rules/model.ts';
import { refuse } from '../../src/rules/refusal.ts';
import { rulesOf } from '../../src/rules/systems/index.ts';
import { counted, sum } from '../../src/rules/words.ts';
import { makeCsv, makeJson } from '../../src/store/export.ts';
import { fingerprintOf } from '../../src/store/fingerprint.ts';
import type { Prompt } from '../../src/store/pending.ts';
import { deleteCampaign, type Game, gameOf, replaceGame } from '../../src/store/transfer.ts';
import { confirmCard } from '../../src/views/card.ts';
import { plain } from '../../src/views/text.ts';

/** `game` is what replaces the campaign, if anything does. */
interface Replacement {
  fingerprint: string;
  game?: Game;
}

const IMPORT: Prompt<Replacement> = { kind: 'import', again: 'Use /campaign import again.' };
const DELETION: Prompt<Replacement> = { kind: 'deletion', again: 'Use /campaign delete again.' };

function sizeOf({ holders }: Game): string {
  const some = HOLDER_KINDS.flatMap((kind) => {
    const many = holders.filter((holder) => holder.kind === kind).length;
    return many || kind === 'character' ? [counted(many, kind, pluralOf(kind))] : [];
  });
  return `${some.join(', ')}, ${counted(
    sum(holders, ({ stacks }) => stacks.length),
    'stack',
  )}`;
}

const needGm = ({ campaign, member }: Call): void => demand(campaign, member, 'gm');

/** Asks to confirm, with an export of what would be lost. */
function warn(call: Call, prompt: Prompt<Replacement>, question: string, game?: Game): Pick<Reply, 'card'> {
  const present = gameOf(call.store, call.campaign);
  const upload = makeJson(present, call.uploadLimit);
  const id = call.store.pending.open(call, prompt, { fingerprint: fingerprintOf(present), game });
  const lines = [question, `What would be lost (${sizeOf(present)}) is in the attached file. There is no Undo.`];
  return { card: confirmCard(lines, [prompt.kind, id], upload) };
}

function confirmed(call: Call, prompt: Prompt<Replacement>, id: number): Replacement {
  needGm(call);
  const replacement = call.store.pending.own(call, prompt, id);
  if (fingerprintOf(gameOf(call.store, call.campaign)) !== replacement.fingerprint) {
    refuse(`The campaign has changed since you asked. ${prompt.again}`);
  }
  return replacement;
}

/** Neither can be taken back, so neither starts until Discord has accepted the click. */
function onceAccepted(
  prompt: Prompt<Replacement>,
  act: (call: Call, consume: () => void, game?: Game) => string,
): Action['clicks'] {
  return {
    [prompt.kind]: (call, pendingId) => {
      const id = Number(pendingId);
      confirmed(call, prompt, id);
      return {
        async later() {
          const fresh = call.afresh();
          return {
            card: {
              lines: [plain(act(fresh, () => fresh.store.pending.consume(id), confirmed(fresh, prompt, id).game))],
            },
          };
        },
      };
    },
  };
}

export const exportGame: Action = {
  name: 'export',
  about: 'GM: download this campaign',
  options: [
    { name: 'format', about: 'json (the default) can be imported; csv is for a spreadsheet', choices: ['json', 'csv'] },
  ],
  run(call) {
    needGm(call);
    call.exert();
    return {
      private: true,
      async later() {
        const game = gameOf(call.store, call.afresh().campaign);
        const upload = (call.options.text('format') === 'csv' ? makeCsv : makeJson)(game, call.uploadLimit);
        return { card: { lines: [plain(`${game.name}: ${sizeOf(game)}.`)], upload } };
      },
    };
  },
};

export const importGame: Action = {
  name: 'import',
  about: 'GM: replace this campaign with an export',
  options: [{ name: 'file', about: 'The JSON file from /campaign export', type: 'file', required: true }],
  run(call) {
    needGm(call);
    call.exert();
    const file = call.options.file('file');
    return {
      private: true,
      async later() {
        // Imported here, so that a bot whose GMs never import does not carry the validator.
        const [data, { parseGame }] = await Promise.all([download(file), import('../../src/store/import.ts')]);
        const game = parseGame(file.filename, data);
        const fresh = call.afresh();
        needGm(fresh);
        return warn(
          fresh,
          IMPORT,
          `Replace ${fresh.campaign.name} with this file (${sizeOf(game)}, under ${rulesOf(game).system.name})?`,
          game,
        );
      },
    };
  },
  clicks: onceAccepted(IMPORT, (call, consume, game) => {
    if (!game) throw new Error('An import was confirmed with no game');
    replaceGame(call.store, call, game, consume);
    return `Imported ${sizeOf(game)}. Characters keep the players that the file gives: /character edit player changes one.`;
  }),
};

export const deleteGame: Action = {
  name: 'delete',
  about: 'GM: delete this campaign and everything in it',
  run(call) {
    needGm(call);
    call.exert();
    return {
      private: true,
      later: async () => warn(call.afresh(), DELETION, `Delete ${call.campaign.name}, and its history?`),
    };
  },
  clicks: onceAccepted(DELETION, ({ store, campaign }, consume) => {
    deleteCampaign(store, campaign.id, consume);
    return `${campaign.name} is deleted. Backups that hold it expire in ${daysKept('backup')} days.`;
  }),
};
