import type { Action, Call } from '../src/discord/command.ts';
import type { Holder } from '../src/rules/model.ts';
import { refuse } from '../src/rules/refusal.ts';
import { fingerprintOf } from '../src/store/fingerprint.ts';
import { boardCard, partyCard } from '../src/views/party.ts';
import { PRIVATE } from './shared/holders.ts';

const adventurers = ({ store: { holders }, campaign }: Call): Holder[] => holders.party(campaign.id).map(holders.fill);

export const party: Action = {
  name: 'party',
  about: 'Everyone’s load, the party’s speed, and its light and food',
  options: [{ name: 'live', about: 'Make this a board that keeps itself up to date', type: 'flag' }, PRIVATE],
  run(call) {
    const { options, rules, where, campaign, store } = call;
    if (!options.flag('live')) return { card: partyCard(rules, adventurers(call)), private: options.flag('private') };
    if (options.flag('private')) refuse('A live board is for everyone to see. Leave out “private”.');
    if (!where.botCanView) refuse('Packmule needs the View Channel permission here to keep a board up to date.');
    const card = boardCard(rules, adventurers(call));
    const board = {
      kind: 'board',
      subjectId: campaign.id,
      campaignId: campaign.id,
      channelId: where.channelId,
    } as const;
    return { card, sent: (messageId) => store.posts.put({ ...board, messageId, digest: fingerprintOf(card) }) };
  },
  clicks: {
    party: (call, page) => ({
      update: true,
      card: { ...partyCard(call.rules, adventurers(call)), page: Number(page) },
    }),
    board: (call, page) => ({
      update: true,
      card: { ...boardCard(call.rules, adventurers(call)), page: Number(page) },
    }),
  },
};
