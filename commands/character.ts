import { rankedWords } from '../src/catalogue/offers.ts';
import type { Action, Call, Group, Option } from '../src/discord/command.ts';
import { CLASSES } from '../src/rules/classes.ts';
import { LIMITS } from '../src/rules/limits.ts';
import { type Holder, makeHolder, STATUSES } from '../src/rules/model.ts';
import { refuse } from '../src/rules/refusal.ts';
import { same } from '../src/rules/tidy.ts';
import { rosterCard } from '../src/views/campaign.ts';
import type { Card } from '../src/views/card.ts';
import { changeCard } from '../src/views/change.ts';
import { titleOf } from '../src/views/status.ts';
import { mention } from '../src/views/text.ts';
import { CHARACTER, characterOf, holderIn, named, nameOption, STATUS } from './shared/holders.ts';
import { giveKit } from './shared/kit.ts';
import { askToRemove, REMOVAL_CLICKS } from './shared/removal.ts';

const SCORES = ['strength', 'dexterity', 'constitution'] as const;
const CLASS: Option = {
  name: 'class',
  about: 'Any class: some rules treat Fighters, Specialists and others differently',
  suggest: (_, typed) => [...rankedWords(CLASSES, typed), typed],
};
const PLAYER: Option = { name: 'player', about: 'GM only: whose character it is', type: 'user' };

const scoreOptions = (range: [number, number], about: string): Option[] =>
  SCORES.map((name) => ({ name, about, type: 'integer', range }));

const sheetOf = (character: Holder): string =>
  `${titleOf(character)}: Str ${character.strength}, Dex ${character.dexterity}, Con ${character.constitution}.`;

function fillIn({ options }: Call, character: Holder): void {
  character.className = options.text('class') ?? character.className;
  for (const score of SCORES) character[score] = options.integer(score) ?? character[score];
}

/** Later than that of the player's active character. */
const nextTurnOf = ({ store, campaign }: Call, userId: string): number =>
  (store.holders.active(campaign.id, userId)?.activeAt ?? 0) + 1;

const create: Action = {
  name: 'create',
  about: 'Make a character, and play as them',
  options: [
    nameOption('Their name'),
    CLASS,
    ...scoreOptions([3, 18], 'From 3 to 18; 10 if left out'),
    { name: 'kit', about: 'False to start without the rules’ free kit', type: 'flag' },
    { name: 'retainer', about: 'A hireling: takes no share, and does not become your active character', type: 'flag' },
    PLAYER,
  ],
  run(call) {
    const { options, member, store } = call;
    const [ownerId = member.userId, retainer = false] = [options.user('player'), options.flag('retainer')];
    const change = store.ledger.change(call, [], (_, table) => {
      if (ownerId !== member.userId) table.need('gm');
      const activeAt = retainer ? 0 : nextTurnOf(call, ownerId);
      const character = table.seat(
        makeHolder({ kind: 'character', ...named(options.needed('name')), ownerId, retainer, activeAt }),
      );
      fillIn(call, character);
      return [`New: ${sheetOf(character)}`, ...(options.flag('kit') === false ? [] : giveKit(call, table, character))];
    });
    const card = changeCard(call.rules, { ...change, after: change.after.slice(0, 1) });
    const next =
      ownerId === member.userId
        ? '-# Next: `/inventory add`, or `/inventory paste`.'
        : `Played by ${mention(ownerId)}.`;
    return { card: { ...card, lines: [...card.lines, next] } };
  },
};

const edit: Action = {
  name: 'edit',
  about: 'Change a character’s name, class, scores, status or player',
  options: [
    { name: 'rename', about: 'Their new name', longest: LIMITS.name },
    CLASS,
    ...scoreOptions([1, 25], 'From 1 to 25'),
    STATUS,
    PLAYER,
    CHARACTER,
  ],
  run(call) {
    const { options, store } = call;
    const [rename, player] = [options.text('rename'), options.user('player')];
    const change = store.ledger.change(call, [characterOf(call)], ([character], table) => {
      table.need(player ? 'gm' : 'change', character);
      const before = { ...character };
      fillIn(call, character);
      Object.assign(character, rename && named(rename), {
        status: options.choice('status', STATUSES) ?? character.status,
      });
      if (player && player !== character.ownerId) {
        // It becomes the new player's active character only if they have none.
        character.activeAt = Number(!character.retainer && nextTurnOf(call, player) === 1);
        character.ownerId = player;
      }
      if (same(before, character)) refuse('That changes nothing. Give a new name, class, score or status.');
      if (character.status === 'dead' && before.status !== 'dead')
        return [`${character.name} is dead.`, 'Anyone may /inventory take their things.'];
      return `${before.name === character.name ? 'Now' : `${before.name} is now`} ${sheetOf(character)}`;
    });
    const card = changeCard(call.rules, change);
    return { card: player ? { ...card, lines: [...card.lines, `Played by ${mention(player)}.`] } : card };
  },
};

const switchTo: Action = {
  name: 'switch',
  about: 'Play as another of your characters',
  options: [
    {
      name: 'character',
      about: 'One of yours',
      required: true,
      suggest: ({ store, campaign, member }, typed) =>
        rankedWords(
          store.holders.cards(campaign.id).flatMap(({ name, ownerId }) => (ownerId === member.userId ? [name] : [])),
          typed,
        ),
    },
  ],
  run(call) {
    const { userId } = call.member;
    const change = call.store.ledger.change(call, [holderIn(call, 'character', 'character')], ([character], table) => {
      if (character.ownerId !== userId)
        refuse(`${character.name} is not yours. A GM acts for anyone with a command’s character option.`);
      table.need('change', character);
      character.activeAt = nextTurnOf(call, userId);
      return `Now playing ${titleOf(character)}.`;
    });
    return { card: changeCard(call.rules, change) };
  },
};

const roster = ({ store, campaign }: Call): Card => rosterCard(store.holders.cards(campaign.id));

const list: Action = {
  name: 'list',
  about: 'Every character, mount and stash in this campaign',
  run: (call) => ({ card: roster(call) }),
  clicks: { roster: (call, page) => ({ update: true, card: { ...roster(call), page: Number(page) } }) },
};

const remove: Action = {
  name: 'delete',
  about: 'Delete a character and what they carry',
  options: [{ ...CHARACTER, about: 'Who to delete', required: true }],
  run: (call) => askToRemove(call, holderIn(call, 'character', 'character')),
  clicks: REMOVAL_CLICKS,
};

export const character: Group = {
  name: 'character',
  about: 'Make and manage characters',
  actions: [create, edit, switchTo, list, remove],
};
