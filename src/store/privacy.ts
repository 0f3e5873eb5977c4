// One person's data, on every server.
import { eq, inArray, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { Campaign, Holder } from '../rules/model.ts';
import { scrubThoroughly } from './retention.ts';
import { campaigns, holders, journal, malfunctions, pending } from './schema.ts';
import type { Store } from './store.ts';

const mentions = (column: SQLWrapper, userId: string): SQL => sql`instr(${column}, ${`"${userId}"`}) > 0`;

export interface PersonalData {
  characters: { campaign: Campaign | undefined; character: Holder }[];
  gmOf: Campaign[];
  malfunctions: { attack: string | null; explanation: string | null; openedAt: number }[];
  changes: { at: number; summary: string; byYou: boolean }[];
}

const charactersOf = ({ db }: Store, userId: string) =>
  db.select().from(holders).where(eq(holders.ownerId, userId)).all();

const gmGrantsOf = ({ db }: Store, userId: string): Campaign[] =>
  db.select().from(campaigns).where(mentions(campaigns.gms, userId)).all();

export function personalDataOf(store: Store, userId: string): PersonalData {
  const { db } = store;
  const { attack, explanation, openedAt } = malfunctions;
  return {
    characters: charactersOf(store, userId).map((card) => ({
      campaign: store.campaigns.get(card.campaignId),
      character: store.holders.fill(card),
    })),
    gmOf: gmGrantsOf(store, userId),
    malfunctions: db
      .select({ openedAt, attack, explanation })
      .from(malfunctions)
      .where(eq(malfunctions.ownerId, userId))
      .all(),
    changes: db
      .select({ at: journal.at, summary: journal.summary, by: journal.userId })
      .from(journal)
      .where(or(eq(journal.userId, userId), mentions(journal.ownerIds, userId)))
      .all()
      .map(({ at, summary, by }) => ({ at, summary, byYou: by === userId })),
  };
}

/** Erases them, and leaves no journal entry, which would name them. What they gave away stays. */
export function erasePerson(
  store: Store,
  userId: string,
  alongside: () => void,
): { characters: number; scrubbed: boolean } {
  const { db } = store;
  const touched = new Set<number>();
  const characters = store.atomically(() => {
    alongside();
    const owned = charactersOf(store, userId);
    const ownedIds = db.select({ id: holders.id }).from(holders).where(eq(holders.ownerId, userId));
    const aboutTheirs = sql`exists (select 1 from json_each(${journal.holderIds}) where value in ${ownedIds})`;
    const entries = db
      .delete(journal)
      .where(
        or(
          eq(journal.userId, userId),
          mentions(journal.ownerIds, userId),
          mentions(journal.touches, userId),
          aboutTheirs,
        ),
      )
      .returning({ campaignId: journal.campaignId })
      .all();
    for (const { campaignId } of [...entries, ...owned]) touched.add(campaignId);
    for (const card of owned) {
      store.rows.tally(card.campaignId, -store.holders.fill(card).stacks.length);
      store.rows.erase('holders', card.id);
    }
    for (const campaign of gmGrantsOf(store, userId)) {
      store.rows.write('campaigns', { ...campaign, gms: campaign.gms.filter(({ id }) => id !== userId) });
    }
    db.delete(malfunctions).where(eq(malfunctions.ownerId, userId)).run();
    // Other people's plans and pages may name their things.
    const mayNameThem = or(mentions(pending.payload, userId), inArray(pending.campaignId, [...touched]));
    db.delete(pending)
      .where(or(eq(pending.userId, userId), mayNameThem))
      .run();
    return owned.length;
  });
  for (const campaignId of touched) store.ledger.onChange(campaignId);
  return { characters, scrubbed: scrubThoroughly(store) };
}
