// What the commands for a whole party have in common.

import { livingOwnerOf } from '../../src/rules/model/access.ts';
import { type HolderCard, isCharacter, isHidden } from '../../src/rules/model/holder.ts';
import { isWith, whereabouts } from '../../src/rules/model/party.ts';
import type { OwnerOf } from '../../src/rules/supplies/larder.ts';
import { around, type Scene } from '../../src/store/scene.ts';
import { refuse } from '../../src/util/refusal.ts';
import { tappable } from '../../src/util/words.ts';

/** What to say of a party in which nobody is adventuring. */
export function nobodyIn({ store, campaign, party }: Scene): string {
  if (store.parties.expeditions(campaign.id).length === 0)
    return `Nobody is adventuring. Start with ${tappable('/me')}.`;
  return `Nobody ${whereabouts(party)} is adventuring. See ${tappable('/expedition')}.`;
}

/** For a stash that a whole party's command draws on. */
export function checkWithParty(scene: Scene, card: HolderCard): void {
  if (isHidden(card) || isWith(scene.party, card)) return;
  refuse(
    `${card.name} is ${whereabouts(around(scene, card).party)}, and this is for those ${whereabouts(scene.party)}.`,
  );
}

export const ownerOfIn =
  ({ store, campaign }: Scene): OwnerOf =>
  (mount) =>
    livingOwnerOf(mount, (id) => store.holders.card(campaign.id, id));

/** The adventuring characters and mounts, if there is a character among them. */
export function adventurersOf(scene: Scene): HolderCard[] {
  const cards = scene.store.holders.adventuring(scene.campaign.id, scene.party.id);
  return cards.some(isCharacter) ? cards : refuse(nobodyIn(scene));
}
