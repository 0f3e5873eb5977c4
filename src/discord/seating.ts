// Who sent an interaction, from where, and which campaign it belongs to.
import {
  type APIChannel,
  type APIGuildInteraction,
  ChannelType,
  type Client,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import type { Member } from '../rules/access.ts';
import type { Campaign } from '../rules/model.ts';
import { refuse } from '../rules/refusal.ts';
import type { Store } from '../store/store.ts';
import type { Frame } from '../views/card.ts';
import type { Where } from './command.ts';

type Sent = Pick<APIGuildInteraction, 'member' | 'guild_id' | 'channel' | 'app_permissions'>;

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const { Administrator, ManageGuild, ViewChannel } = PermissionFlagsBits;

const grants = (permissions: string | undefined, wanted: bigint): boolean =>
  (BigInt(permissions ?? 0) & (wanted | Administrator)) !== 0n;

export const memberOf = ({ member, guild_id }: Sent): Member => ({
  userId: member.user.id,
  // @everyone has the server's id, and is never listed.
  roleIds: [...member.roles, guild_id],
  managesServer: grants(member.permissions, ManageGuild),
});

/** A thread's `parent_id` is its channel, and a channel's is its category. Discord promises neither. */
export async function whereOf(
  client: Client,
  store: Store,
  { channel, guild_id, app_permissions }: Sent,
): Promise<Where> {
  async function parentOf(id: string): Promise<string | undefined> {
    const cached = client.channels.cache.get(id);
    if (cached && 'parentId' in cached) return cached.parentId ?? undefined;
    try {
      const fetched = (await client.rest.get(Routes.channel(id))) as APIChannel;
      return ('parent_id' in fetched && fetched.parent_id) || undefined;
    } catch {
      // With one campaign it makes no difference. With several, a guess could change the wrong game.
      if (!store.campaigns.several(guild_id)) return undefined;
      refuse('Packmule cannot see which channel this is in. Let it view the channel, or try again there.');
    }
  }

  const channelId = channel?.id ?? '';
  const botCanView = grants(app_permissions, ViewChannel);
  const given = channel && 'parent_id' in channel ? channel.parent_id : undefined;
  const above = given === undefined ? await parentOf(channelId) : (given ?? undefined);
  if (!channel || !THREADS.includes(channel.type) || !above)
    return { channelId, parentId: channelId, categoryId: above, botCanView };
  return { channelId, parentId: above, categoryId: await parentOf(above), botCanView };
}

/** A channel's campaign is its own, else its category's, else the server's. */
export function campaignAt(store: Store, guildId: string, campaigns: readonly Campaign[], where: Where): Campaign {
  const main = campaigns.find((campaign) => campaign.main);
  if (main && campaigns.length === 1) return main;
  const link =
    store.campaigns.link(where.parentId) ?? (where.categoryId ? store.campaigns.link(where.categoryId) : undefined);
  return campaigns.find(({ id }) => id === link?.campaignId) ?? main ?? store.campaigns.begin(guildId);
}

export const frameOf = (store: Store, { id, name, guildId }: Campaign): Frame => ({
  campaignId: id,
  name: store.campaigns.several(guildId) ? name : undefined,
});
