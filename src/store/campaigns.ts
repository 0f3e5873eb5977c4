import { and, count, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { OwnFacts } from '../catalogue/recognise.ts';
import type { Campaign } from '../rules/model.ts';
import { DEFAULT_SYSTEM } from '../rules/systems/index.ts';
import type { Db } from './database.ts';
import { param, type Rows, readerOf } from './rows.ts';
import { campaigns, definitions, links, type RowOf } from './schema.ts';

export type Link = RowOf<'links'>;
export type StoredDefinition = RowOf<'definitions'>;

export function campaignQueries(db: Db, rows: Rows) {
  const ofGuild = readerOf(db, campaigns, getTableColumns(campaigns), eq(campaigns.guildId, param('guildId')));
  const counted = db
    .select({ campaigns: count() })
    .from(campaigns)
    .where(eq(campaigns.guildId, param('guildId')))
    .prepare();
  const linkOf = db
    .select()
    .from(links)
    .where(eq(links.channelId, param('channelId')))
    .prepare();
  const linksOf = db
    .select()
    .from(links)
    .where(eq(links.campaignId, param('campaignId')))
    .prepare();
  const inCampaign = eq(definitions.campaignId, param('campaignId'));
  const defined = readerOf(db, definitions, getTableColumns(definitions), inCampaign, sql`kind`);
  const factsWhere = (condition?: SQL) =>
    db.select({ facts: definitions.facts }).from(definitions).where(and(inCampaign, condition)).prepare();
  const [anyDefined, definedAs] = [factsWhere(), factsWhere(eq(definitions.kind, param('kind')))];

  return {
    get: (id: number): Campaign | undefined => rows.read('campaigns', id),
    ofServer: (guildId: string): Campaign[] => ofGuild({ guildId }),
    several: (guildId: string): boolean => (counted.get({ guildId })?.campaigns ?? 0) > 1,
    /** A server has a campaign with no set-up. */
    begin: (guildId: string): Campaign =>
      rows.write('campaigns', {
        id: 0,
        guildId,
        name: 'Main',
        main: true,
        system: DEFAULT_SYSTEM.id,
        settings: {},
        gms: [],
      }),
    link: (channelId: string): Link | undefined => linkOf.get({ channelId }),
    links: (campaignId: number): Link[] => linksOf.all({ campaignId }),
    /** Looks up a campaign's own things by kind, if it has any. */
    ownFacts: (campaignId: number): OwnFacts | undefined =>
      anyDefined.get({ campaignId }) && ((kind) => definedAs.get({ campaignId, kind })?.facts),
    definitions: (campaignId: number): StoredDefinition[] => defined({ campaignId }),
  };
}

export type Campaigns = ReturnType<typeof campaignQueries>;
