import type { Action } from '../src/discord/command.ts';
import { paged } from '../src/discord/controls.ts';
import { ENDED, isHome } from '../src/rules/model/party.ts';
import { fingerprintOf } from '../src/store/fingerprint.ts';
import { subjectOfParty } from '../src/store/queries/posts.ts';
import { litFloor, type Scene, seeParty } from '../src/store/scene.ts';
import { refuse } from '../src/util/refusal.ts';
import { bold, subtext } from '../src/views/message/text.ts';
import type { View } from '../src/views/message/view.ts';
import { partyView } from '../src/views/play/party.ts';
import { PRIVATE } from './shared/holders.ts';
import { nobodyIn, ownerOfIn } from './shared/parties.ts';

function partyIn(scene: Scene): View {
  const { rules, party } = scene;
  if (party.hasEnded) refuse(ENDED);
  const view = partyView(rules, seeParty(scene), litFloor(scene), {
    ownerOf: ownerOfIn(scene),
    nobody: nobodyIn(scene),
  });
  return { ...view, head: isHome(party) ? [] : [`🧭 ${bold(party.name)}`] };
}

const overview = paged('party', [], partyIn);

export const boardOf = paged('board', [], (scene: Scene) => {
  const { head = [], ...view } = partyIn(scene);
  return { ...view, head: [...head, subtext('Live, until a newer board is posted.')] };
});

export const party: Action = {
  name: 'party',
  about: 'Everyone’s load, the party’s speed, and its light and food',
  options: [{ name: 'live', about: 'Make this a board that keeps itself up to date', type: 'flag' }, PRIVATE],
  run(call) {
    const { options, where, campaign, store } = call;
    if (!options.flag('live')) return { view: overview(call), private: options.flag('private') };
    if (options.flag('private')) refuse('A live board is for everyone to see. Leave out “private”.');
    if (!where.botInServer)
      refuse(
        'A live board needs the bot itself, and this server has only its commands. Ask its host for the invite link.',
      );
    if (!where.botCanView) refuse('Packmule needs the View Channel permission here to keep a board up to date.');
    const view = boardOf(call);
    const board = {
      type: 'board',
      subjectId: subjectOfParty(call),
      campaignId: campaign.id,
      channelId: where.channelId,
    } as const;
    return {
      view,
      keptUp: true,
      sent: (messageId) => store.posts.put({ ...board, messageId, digest: fingerprintOf(view) }),
    };
  },
};
