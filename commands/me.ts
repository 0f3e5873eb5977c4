import type { Action, Answer, Call } from '../src/discord/command.ts';
import { demand } from '../src/rules/access.ts';
import { bestToLight } from '../src/rules/light.ts';
import { MINUTE } from '../src/rules/limits.ts';
import { atHand } from '../src/rules/load.ts';
import type { Holder } from '../src/rules/model.ts';
import { dropPack, pickUpPack } from '../src/rules/pack.ts';
import { Refusal, refuse } from '../src/rules/refusal.ts';
import { ammunitionOf, rationsOf } from '../src/rules/supplies.ts';
import type { RuleSystem } from '../src/rules/system.ts';
import { changeCard } from '../src/views/change.ts';
import { panelCard } from '../src/views/panel.ts';
import { plain } from '../src/views/text.ts';
import { droppedButtons } from './pack.ts';
import { douse, kindle, timesLine, useUp } from './shared/deeds.ts';
import { CHARACTER, characterById, characterOf } from './shared/holders.ts';

/** Taps of one kind share a public message until there is a lull this long. */
const LULL = 10 * MINUTE;

const lacks = ({ name }: Holder, what: string): never => refuse(`${name} has nothing to ${what}.`);

const DEEDS = new Map<string, (system: RuleSystem, character: Holder) => string>([
  ['shoot', (system, who) => useUp(system, who, [ammunitionOf(system, who)[0] ?? lacks(who, 'shoot')])],
  ['eat', (system, who) => useUp(system, who, [rationsOf(system, who)[0] ?? lacks(who, 'eat')])],
  ['light', (system, who) => kindle(system, who, bestToLight(system, who, atHand(system, who)) ?? lacks(who, 'light'))],
  ['put-out', (_, who) => douse(who)],
  ['drop', (_, who) => dropPack(who)],
  ['pick-up', (_, who) => pickUpPack(who)],
]);
const COUNTED = ['shoot', 'eat'];

function tap(call: Call, card: Holder, action: string): Answer {
  const { store, rules, now, where, campaign } = call;
  const deed = DEEDS.get(action) ?? refuse('That button is out of date. Use /me again.');
  const post = { kind: `tap ${action}`, subjectId: card.id } as const;
  const last = store.posts.get(post);
  const run =
    COUNTED.includes(action) && last?.channelId === where.channelId && (last.dueAt ?? 0) > now ? last : undefined;
  const taps = (run?.taps ?? 0) + 1;
  const change = store.ledger.change(call, [card], ([character], table) => {
    table.need('change', character);
    store.posts.put({
      ...post,
      campaignId: campaign.id,
      channelId: where.channelId,
      messageId: run?.messageId ?? null,
      dueAt: now + LULL,
      taps,
    });
    return deed(rules.system, character);
  });
  const told = changeCard(rules, change, {
    notes: timesLine(taps),
    buttons: action === 'drop' ? droppedButtons(card) : [],
  });
  return { update: true, card: panelCard(rules, change.after[0] as Holder), echo: { card: told, post } };
}

/** A panel may have been open while things changed, so a refused tap brings it up to date. */
function tapOrRefresh(call: Call, id: string, action: string): Answer {
  const character = characterById(call, id);
  demand(call.campaign, call.member, 'change', character);
  try {
    return tap(call, character, action);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { update: true, card: { ...panelCard(call.rules, character), foot: [`⛔ ${plain(error.message)}`] } };
  }
}

export const me: Action = {
  name: 'me',
  about: 'Your private panel: shoot, light, eat and more, in one tap',
  options: [CHARACTER],
  run(call) {
    const character = call.store.holders.fill(characterOf(call));
    demand(call.campaign, call.member, 'change', character);
    return { private: true, card: panelCard(call.rules, character) };
  },
  clicks: {
    tap: tapOrRefresh,
    panel: (call, id) => ({ update: true, card: panelCard(call.rules, characterById(call, id)) }),
  },
};
