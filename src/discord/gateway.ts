// What discord.js leaves undone on the gateway. It reconnects twice a second for ever, in silence, and an event that
// it cannot parse ends the process.

import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, GatewayDispatchEvents, SimpleShardingStrategy, type WebSocketOptions } from 'discord.js';
import type { Logger } from 'pino';
import { causeOf } from '../host/host-error.ts';
import { backoff, MINUTE } from '../util/time.ts';
import { loggable } from './errors.ts';

/** Discord closes a connection now and then, so the first few closes are no trouble. */
const USUAL_CLOSES = 3;
const [FIRST_PAUSE, LONGEST_PAUSE] = [500, 30_000];

/** So long without a close ends a run of them. */
const CALM = 2 * LONGEST_PAUSE;

export class GatewayWatch {
  /** By shard. */
  readonly #closes = new Map<number, { count: number; at: number; pause?: Promise<void> }>();
  #quietUntil = 0;
  #stopped = false;

  constructor(private readonly log: Logger) {}

  /** For the client's options. A shard reads its session before each connection, so that is where it can be held. */
  readonly buildStrategy: WebSocketOptions['buildStrategy'] = (manager) => {
    const { retrieveSessionInfo } = manager.options;
    manager.options.retrieveSessionInfo = (shardId) => {
      const closes = this.#closes.get(shardId);
      const pause = closes?.pause;
      if (!pause) return retrieveSessionInfo(shardId);
      closes.pause = undefined;
      // A shard that is between connections does not notice that the client has been destroyed.
      return pause.then(() => (this.#stopped ? new Promise(() => {}) : retrieveSessionInfo(shardId)));
    };
    return new SimpleShardingStrategy(manager);
  };

  watch(client: Client): void {
    client.on(Events.ShardError, (error) => this.#warn({ error: causeOf(error) }, 'is down'));
    client.on(Events.ShardReconnecting, (shardId) => this.#noteClose(shardId));
    // It is private, but events that come before the client is ready reach it from a timer, past any other guard.
    const sockets = client.ws as unknown as { handlePacket(packet?: { t: string }, shard?: unknown): boolean };
    const handlePacket = sockets.handlePacket.bind(sockets);
    sockets.handlePacket = (packet, shard) => {
      // The router has taken it already, raw. discord.js would only build objects that nothing reads.
      if (packet?.t === GatewayDispatchEvents.InteractionCreate) return false;
      try {
        return handlePacket(packet, shard);
      } catch (error) {
        this.log.error({ ...loggable(error), event: packet?.t }, 'An event from Discord could not be read');
        return false;
      }
    };
  }

  stop(): void {
    this.#stopped = true;
  }

  #noteClose(shardId: number): void {
    const [last, at] = [this.#closes.get(shardId), performance.now()];
    const count = last && at - last.at < CALM ? last.count + 1 : 1;
    const extra = count - USUAL_CLOSES;
    const pause = sleep(extra > 0 ? backoff(extra, FIRST_PAUSE, LONGEST_PAUSE) : 0);
    this.#closes.set(shardId, { count, at, pause });
    if (extra > 0) this.#warn({ closes: count }, 'keeps closing');
  }

  #warn(details: object, trouble: string): void {
    if (performance.now() < this.#quietUntil) return;
    this.#quietUntil = performance.now() + MINUTE;
    this.log.warn(details, `The connection to Discord ${trouble}. Packmule keeps trying.`);
  }
}
