import { and, asc, count, desc, eq, getTableColumns, gt, ne } from 'drizzle-orm';
import type { Malfunction } from '../rules/malfunction.ts';
import type { Holder, HolderCard } from '../rules/model.ts';
import type { Db } from './database.ts';
import { param } from './rows.ts';
import { holders, malfunctions, stacks } from './schema.ts';

/** Every look-up takes the campaign, so that an id from a button can reach nothing outside it. */
export function holderQueries(db: Db) {
  const { campaignId: _campaign, ...card } = getTableColumns(holders);
  const { holderId: _holder, ...stack } = getTableColumns(stacks);
  const inCampaign = eq(holders.campaignId, param('campaignId'));
  const cardsWhere = (...conditions: Parameters<typeof and>) =>
    db
      .select(card)
      .from(holders)
      .where(and(inCampaign, ...conditions));

  const all = cardsWhere().orderBy(asc(holders.id)).prepare();
  const party = cardsWhere(eq(holders.status, 'adventuring'), ne(holders.kind, 'stash'))
    .orderBy(asc(holders.id))
    .prepare();
  const byId = cardsWhere(eq(holders.id, param('id'))).prepare();
  const byKey = cardsWhere(eq(holders.key, param('key'))).prepare();
  const active = cardsWhere(eq(holders.ownerId, param('userId')), gt(holders.activeAt, 0))
    .orderBy(desc(holders.activeAt))
    .prepare();
  const counted = db.select({ holders: count() }).from(holders).where(inCampaign).prepare();
  const held = db
    .select(stack)
    .from(stacks)
    .where(eq(stacks.holderId, param('id')))
    .orderBy(asc(stacks.id))
    .prepare();
  const malfunctionsWhere = (condition: Parameters<typeof and>[0]) =>
    db
      .select(getTableColumns(malfunctions))
      .from(malfunctions)
      .innerJoin(holders, eq(holders.id, malfunctions.holderId))
      .where(and(inCampaign, condition))
      .prepare();
  const malfunction = malfunctionsWhere(eq(malfunctions.id, param('id')));
  const unanswered = malfunctionsWhere(and(eq(malfunctions.holderId, param('id')), eq(malfunctions.stage, 'choosing')));

  const fill = (holder: HolderCard): Holder => ({ ...holder, stacks: held.all({ id: holder.id }) });

  return {
    fill,
    cards: (campaignId: number): HolderCard[] => all.all({ campaignId }),
    count: (campaignId: number): number => counted.get({ campaignId })?.holders ?? 0,
    card: (campaignId: number, id: number): HolderCard | undefined => byId.get({ campaignId, id }),
    named: (campaignId: number, key: string): HolderCard | undefined => byKey.get({ campaignId, key }),
    active: (campaignId: number, userId: string): HolderCard | undefined => active.get({ campaignId, userId }),
    /** The adventuring characters and mounts. */
    party: (campaignId: number): HolderCard[] => party.all({ campaignId }),
    whole(campaignId: number, id: number): Holder | undefined {
      const found = byId.get({ campaignId, id });
      return found && fill(found);
    },
    malfunction: (campaignId: number, id: number): Malfunction | undefined => malfunction.get({ campaignId, id }),
    /** A character's Malfunctions in which nothing has been chosen. */
    unanswered: (campaignId: number, id: number): Malfunction[] => unanswered.all({ campaignId, id }),
  };
}

export type Holders = ReturnType<typeof holderQueries>;
