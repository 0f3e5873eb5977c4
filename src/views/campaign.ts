import { type Campaign, type HolderCard, isCharacter } from '../rules/model.ts';
import type { Rules } from '../rules/system.ts';
import { listed } from '../rules/words.ts';
import type { Card } from './card.ts';
import { titleOf } from './status.ts';
import { bold, mention, plain } from './text.ts';

export function gmLine({ gms, guildId }: Campaign): string {
  const named = gms.map(({ kind, id }) =>
    kind === 'member' ? mention(id) : id === guildId ? 'everyone' : `<@&${id}>`,
  );
  return `${gms.length === 1 ? 'GM' : 'GMs'}: ${listed(named) || 'whoever has Manage Server'}`;
}

export function campaignCard(campaign: Campaign, { system, settings }: Rules, channelIds: readonly string[]): Card {
  const places = [
    ...channelIds.map((id) => `<#${id}>`),
    ...(campaign.main ? ['every channel with no campaign of its own'] : []),
  ];
  return {
    head: [bold(campaign.name)],
    lines: [
      `Rules: ${system.name} (\`${system.id}\`)`,
      gmLine(campaign),
      ...(places.length > 5 ? ['Played in:', ...places] : [`Played in ${listed(places) || 'no channel'}`]),
      '',
      ...system.settings.flatMap(({ name, about, fallback }) => [
        `\`${name}\` **${settings[name]}**${settings[name] === fallback ? '' : ` (default ${fallback})`}`,
        `-# ${about}`,
      ]),
    ],
  };
}

export function rosterCard(holders: readonly HolderCard[]): Card {
  const activeAt = new Map<string | null, number>();
  for (const { ownerId, activeAt: at } of holders) activeAt.set(ownerId, Math.max(at, activeAt.get(ownerId) ?? 1));
  const characters = holders.filter(isCharacter).map((character) => {
    const { ownerId, strength, dexterity, constitution } = character;
    const player = ownerId
      ? ` · ${mention(ownerId)}${character.activeAt === activeAt.get(ownerId) ? ', active' : ''}`
      : '';
    return `${plain(titleOf(character))}${player}\n-# Str ${strength} · Dex ${dexterity} · Con ${constitution}`;
  });
  const shared = holders.filter((holder) => !isCharacter(holder)).map((holder) => plain(titleOf(holder)));
  return {
    lines: [...(characters.length ? characters : ['No characters yet. Start with /character create.']), ...shared],
    pager: ['roster'],
  };
}
