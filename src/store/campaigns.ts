import { asc, count, eq } from 'drizzle-orm';
import type { Campaign } from '../rules/model.ts';
import { DEFAULT_SYSTEM } from '../rules/systems/index.ts';
import type { Db } from './database.ts';
import { param, type Rows } from './rows.ts';
import { campaigns, definitions, links, type RowOf } from './schema.ts';

export type Link = RowOf<'links'>;
export type StoredDefinition = RowOf<'definitions'>;

export function campaignQueries(db: Db, rows: Rows) {
  const ofGuild = db
    .select()
    .from(campaigns)
    .where(eq(campaigns.guildId, param('guildId')))
    .prepare();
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
  const defined = db
    .select()
    .from(definitions)
    .where(eq(definitions.campaignId, param('campaignId')))
    .orderBy(asc(definitions.kind))
    .prepare();

  return {
    get: (id: number): Campaign | undefined => rows.read('campaigns', id),
    ofServer: (guildId: string): Campaign[] => ofGuild.all({ guildId }),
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
    definitions: (campaignId: number): StoredDefinition[] => defined.all({ campaignId }),
  };
}

export type Campaigns = ReturnType<typeof campaignQueries>;
