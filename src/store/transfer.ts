// A whole campaign at once: reading it out, replacing it and deleting it.
import { eq } from 'drizzle-orm';
import type { Campaign, Definition, Holder } from '../rules/model.ts';
import type { Change } from './ledger.ts';
import { scrub } from './retention.ts';
import { definitions, holders, journal, pending, tallies } from './schema.ts';
import type { Store } from './store.ts';
import type { Actor } from './table.ts';

/** What an export holds. */
export interface Game extends Pick<Campaign, 'name' | 'system' | 'settings'> {
  catalogue: Definition[];
  holders: Holder[];
}

export const gameOf = (store: Store, { id, name, system, settings }: Campaign): Game => ({
  name,
  system,
  settings,
  catalogue: store.campaigns.definitions(id),
  holders: store.holders.cards(id).map(store.holders.fill),
});

/**
 * Keeps the campaign's name, GMs and channels. The file was checked when it was read, and may hold any state that a
 * campaign can reach, so its loads are not checked as a move's are. The old journal goes with the rows it was about.
 */
export function replaceGame(store: Store, actor: Actor, game: Game, alongside: () => void): Change {
  const { db, rows } = store;
  const campaignId = actor.campaign.id;
  return store.ledger.change(actor, [], (_, table) => {
    table.need('gm');
    table.final = true;
    alongside();
    for (const book of [holders, definitions, journal, pending, tallies])
      db.delete(book).where(eq(book.campaignId, campaignId)).run();
    table.amend({ system: game.system, settings: game.settings });
    for (const definition of game.catalogue) rows.write('definitions', { ...definition, id: 0, campaignId });
    for (const { stacks, ...card } of game.holders) {
      const holderId = rows.write('holders', { ...card, id: 0, campaignId }).id;
      for (const stack of stacks) rows.write('stacks', { ...stack, id: 0, holderId });
      rows.tally(campaignId, stacks.length);
    }
    return `Imported ${game.name}.`;
  });
}

/** Its journal goes with it, so there is nowhere to record this. */
export function deleteCampaign(store: Store, campaignId: number, alongside: () => void): void {
  store.atomically(() => {
    alongside();
    store.rows.erase('campaigns', campaignId);
  });
  scrub(store);
}
