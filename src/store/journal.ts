import { and, desc, eq, sql } from 'drizzle-orm';
import type { Db } from './database.ts';
import { param, paramsOf } from './rows.ts';
import { journal } from './schema.ts';

export type Entry = typeof journal.$inferSelect;
export type EntryLine = Pick<Entry, 'userId' | 'at' | 'state' | 'summary'>;

export function journalQueries(db: Db) {
  const inCampaign = eq(journal.campaignId, param('campaignId'));
  const { id: _, ...fields } = paramsOf(journal);
  const insert = db.insert(journal).values(fields).prepare();
  const byId = db
    .select()
    .from(journal)
    .where(and(inCampaign, eq(journal.id, param('id'))))
    .prepare();
  const byInteraction = db
    .select()
    .from(journal)
    .where(eq(journal.interactionId, param('interactionId')))
    .prepare();
  const lastOpen = db
    .select()
    .from(journal)
    .where(and(inCampaign, eq(journal.userId, param('userId')), eq(journal.state, 'open')))
    .orderBy(desc(journal.id))
    .prepare();
  const holderId = param('holderId');
  const about = sql`(${holderId} = 0 or exists (select 1 from json_each(${journal.holderIds}) where value = ${holderId}))`;
  const history = db
    .select({ userId: journal.userId, at: journal.at, state: journal.state, summary: journal.summary })
    .from(journal)
    .where(and(inCampaign, about))
    .orderBy(desc(journal.id))
    .limit(param('limit'))
    .offset(param('offset'))
    .prepare();

  return {
    add: (entry: Omit<Entry, 'id'>): number => Number(insert.run(entry).lastInsertRowid),
    get: (campaignId: number, id: number): Entry | undefined => byId.get({ campaignId, id }),
    ofInteraction: (interactionId: string): Entry | undefined => byInteraction.get({ interactionId }),
    lastOpen: (campaignId: number, userId: string): Entry | undefined => lastOpen.get({ campaignId, userId }),
    mark: (id: number, state: Entry['state']): void =>
      void db.update(journal).set({ state }).where(eq(journal.id, id)).run(),
    /** Newest first. A holder of 0 is the whole campaign. */
    history: (campaignId: number, holderId: number, offset: number, limit: number): EntryLine[] =>
      history.all({ campaignId, holderId, offset, limit }),
  };
}

export type Journal = ReturnType<typeof journalQueries>;
