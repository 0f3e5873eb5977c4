// Wires the store, the Discord client, the router and the jobs together.
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Events, GatewayCloseCodes, GatewayDispatchEvents, type GatewayReadyDispatchData, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS } from '../commands/index.ts';
import type { Config } from './config.ts';
import { loginTrouble, makeClient, REJECTED_TOKEN } from './discord/client.ts';
import { Editor } from './discord/editor.ts';
import { codeOf, loggable } from './discord/errors.ts';
import { definitionOf, inviteLink } from './discord/registration.ts';
import { Router } from './discord/router.ts';
import { Boards } from './jobs/boards.ts';
import { Deadlines } from './jobs/deadlines.ts';
import { startUpkeep } from './jobs/upkeep.ts';
import { noteArrival, noteDeparture, noteServers } from './store/retention.ts';
import { openStore, type Store } from './store/store.ts';
import { Trouble } from './trouble.ts';

export interface Bot {
  store: Store;
  inviteLink: string;
  /** Resolves if Discord ends the connection for good. */
  lost: Promise<Trouble>;
  /** Resolves once every interaction so far has been answered. */
  settled(): Promise<void>;
  stop(): Promise<void>;
}

/** How long answers under way, and then the gateway's goodbye, may hold up a shutdown. */
const GRACE = 4000;
const BETWEEN_REGISTRATIONS = 5000;

const withinGrace = (work: Promise<unknown>): Promise<unknown> =>
  Promise.race([work, sleep(GRACE, undefined, { ref: false })]);

export async function startBot({ token, databasePath, apiUrl }: Omit<Config, 'logLevel'>, log: Logger): Promise<Bot> {
  const store = await openStore(databasePath);
  const client = makeClient(apiUrl);
  const editor = new Editor(client.rest);
  const router = new Router(COMMANDS, { client, store, editor, log, roll: (sides) => randomInt(sides) + 1 });
  const boards = new Boards(client, store, log);
  const deadlines = new Deadlines(editor, store, log);
  let stopUpkeep: (() => Promise<void>) | undefined;

  /** An error in a listener would otherwise end the process. */
  const guarded =
    <A extends unknown[]>(listener: (...args: A) => void) =>
    (...args: A): void => {
      try {
        listener(...args);
      } catch (error) {
        log.error(loggable(error), 'An event could not be handled');
      }
    };

  store.ledger.onChange = guarded((campaignId) => boards.wake(campaignId));
  store.posts.onPut = guarded(({ kind, campaignId }) =>
    kind === 'board' ? boards.wake(campaignId) : kind === 'malfunction' && deadlines.wake(),
  );
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction) => router.receive(interaction));
  client.on(Events.Error, (error) => log.error(loggable(error), 'The Discord client failed'));
  client.on(Events.ShardError, (error) => log.warn(loggable(error), 'The gateway connection failed'));
  // An outage is `guildUnavailable`, and no departure.
  client.on(
    Events.GuildDelete,
    guarded(({ id }) => noteDeparture(store, id, Date.now())),
  );
  client.on(
    Events.GuildCreate,
    guarded(({ id }) => noteArrival(store, id)),
  );
  client.on(
    Events.ThreadCreate,
    guarded(({ id }) => boards.wakeAll(id)),
  );
  client.on(
    Events.ThreadUpdate,
    guarded((_, { id }) => boards.wakeAll(id)),
  );
  client.once(
    Events.ClientReady,
    guarded(() => {
      // Before any pruning, so that a server that asked the bot back while it was off keeps its games.
      noteServers(store, (guildId) => client.guilds.cache.has(guildId), Date.now());
    }),
  );
  client.once(Events.ClientReady, () => {
    stopUpkeep = startUpkeep(store, log);
  });
  const lost = new Promise<Trouble>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) => {
      const closed = `Discord closed the connection (code ${code}). Start Packmule again.`;
      resolve(new Trouble(code === GatewayCloseCodes.AuthenticationFailed ? REJECTED_TOKEN : closed));
    });
  });

  /** Ending the process over an outage would spend one of the day's limited logins on every restart. */
  async function register(applicationId: string): Promise<void> {
    try {
      await client.rest.put(Routes.applicationCommands(applicationId), { body: COMMANDS.map(definitionOf) });
    } catch (error) {
      if (codeOf(error) !== undefined) throw error;
      log.warn(loggable(error), 'The commands could not be registered. Trying again.');
      await sleep(BETWEEN_REGISTRATIONS);
      await register(applicationId);
    }
  }

  async function stop(): Promise<void> {
    client.ws.removeAllListeners(GatewayDispatchEvents.InteractionCreate);
    client.removeAllListeners(Events.ClientReady);
    boards.stop();
    deadlines.stop();
    await withinGrace(Promise.all([router.settled(), stopUpkeep?.()]));
    await withinGrace(client.destroy());
    store.close();
  }

  try {
    const ready = new Promise<GatewayReadyDispatchData>((resolve) =>
      client.ws.once(GatewayDispatchEvents.Ready, resolve),
    );
    await client.login(token);
    const { application } = await ready;
    boards.wakeAll();
    deadlines.wake();
    await register(application.id);
    return { store, inviteLink: inviteLink(application.id), lost, settled: () => router.settled(), stop };
  } catch (error) {
    await stop();
    throw loginTrouble(error);
  }
}
