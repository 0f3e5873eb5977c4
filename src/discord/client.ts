import { Client, DiscordjsErrorCodes, GatewayIntentBits, Options } from 'discord.js';
import { causeOf, Trouble } from '../trouble.ts';
import { statusOf } from './errors.ts';

export function makeClient(apiUrl?: string): Client {
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: (cached: { id: string; client: Client }) => cached.id === cached.client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    // As many shards as Discord asks for, in this one process.
    shards: 'auto',
    // discord.js keeps a queue for each interaction token until it sweeps them, by default once an hour.
    rest: { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: 60_000 },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      PresenceManager: 0,
      StageInstanceManager: 0,
      ThreadMemberManager: 0,
      VoiceStateManager: 0,
      UserManager: onlyTheBot,
      GuildMemberManager: onlyTheBot,
    }),
  });
}

export const REJECTED_TOKEN =
  'Discord rejected DISCORD_TOKEN. Reset the token on the Bot page of the Developer Portal, and put the new one in .env.';

export function loginTrouble(error: unknown): Trouble {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (
    code === DiscordjsErrorCodes.TokenInvalid ||
    statusOf(error) === 401 ||
    /authentication failed/i.test(causeOf(error))
  ) {
    return new Trouble(REJECTED_TOKEN);
  }
  return new Trouble(
    `Could not connect to Discord (${causeOf(error) || code}). Check the network, and start Packmule again.`,
  );
}
