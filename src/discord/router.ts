// The only code that answers an interaction. It takes them raw from discord.js's gateway, where they carry a thread's
// parent and are not held back while the client waits for its guilds.
import {
  type APIGuildInteraction,
  type APIInteraction,
  type Client,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Roll } from '../rules/dice.ts';
import { Refusal, refuse } from '../rules/refusal.ts';
import { rulesOf } from '../rules/systems/index.ts';
import type { Entry } from '../store/journal.ts';
import type { PostKey } from '../store/posts.ts';
import type { Store } from '../store/store.ts';
import { type Card, type Frame, messageOf, modalOf, refusalCard } from '../views/card.ts';
import { Allowance } from './allowance.ts';
import type { Call, Command, Later, Reply, Where } from './command.ts';
import { dispatcher, type Request } from './dispatch.ts';
import type { Editor } from './editor.ts';
import { codeOf, loggable } from './errors.ts';
import { Exchange, type Outgoing } from './exchange.ts';
import { explain } from './failure.ts';
import { pageable } from './pages.ts';
import { campaignAt, frameOf, memberOf, whereOf } from './seating.ts';

export interface Wiring {
  client: Client;
  store: Store;
  editor: Editor;
  log: Logger;
  roll: Roll;
}

const RECENT = 1000;
const { ChannelMessageWithSource, DeferredChannelMessageWithSource, UpdateMessage } = InteractionResponseType;

function outgoing(card: Card, frame: Frame, hidden?: boolean): Outgoing {
  const { upload } = card;
  const body = { ...messageOf(card, frame), flags: hidden ? MessageFlags.Ephemeral : undefined };
  return { body, files: upload && [{ name: upload.name, data: upload.data }] };
}

export class Router {
  readonly #dispatch;
  readonly #allowance = new Allowance();
  /** A resumed gateway replays events. The journal stops a change from repeating; this stops everything else too. */
  readonly #recent = new Set<string>();
  readonly #answering = new Set<Promise<void>>();
  readonly #echoes = new Map<string, Promise<void>>();

  constructor(
    commands: readonly Command[],
    private readonly wiring: Wiring,
  ) {
    this.#dispatch = dispatcher(commands);
  }

  receive(interaction: APIInteraction): void {
    if (this.#recent.has(interaction.id)) return;
    this.#recent.add(interaction.id);
    if (this.#recent.size > RECENT) this.#recent.delete(this.#recent.values().next().value ?? '');
    const answering = this.#answer(interaction)
      .catch((error) => this.wiring.log.warn(loggable(error), 'Discord did not take an answer'))
      .finally(() => this.#answering.delete(answering));
    this.#answering.add(answering);
  }

  /** Resolves once everything received so far has been answered. */
  async settled(): Promise<void> {
    await Promise.all(this.#answering);
  }

  async #answer(interaction: APIInteraction): Promise<void> {
    const { client, store, log } = this.wiring;
    const exchange = new Exchange(client.rest, interaction);
    let call: Call | undefined;
    try {
      if (!interaction.guild_id || !interaction.member)
        refuse('Packmule works in servers only. Use it in your game’s channel.');
      const request = this.#dispatch(interaction);
      const sent = interaction as APIGuildInteraction;
      call = this.#callOf(sent, request, await whereOf(client, store, sent));
      const answer = request.handle(call);
      if ('suggestions' in answer) await this.#suggest(exchange, answer.suggestions);
      else if ('later' in answer) await this.#replyLater(exchange, call, answer);
      else if ('card' in answer) await this.#reply(exchange, call, answer);
      else
        await exchange.answer({
          type: InteractionResponseType.Modal,
          data: modalOf(answer.form, frameOf(store, call.campaign)),
        });
    } catch (error) {
      // The time tells an entry that this delivery made from one that an earlier delivery did.
      const entry = call && !(error instanceof Refusal) ? store.journal.ofInteraction(call.interactionId) : undefined;
      if (codeOf(error) === RESTJSONErrorCodes.UnknownInteraction) {
        if (call && entry?.at === call.now) this.#takeBack(call, entry);
        return;
      }
      const message = explain(log, error, entry !== undefined);
      if (interaction.type === InteractionType.ApplicationCommandAutocomplete) await this.#suggest(exchange, []);
      else await this.#refuse(exchange, message, call);
    }
  }

  #callOf(sent: APIGuildInteraction, request: Request, where: Where, campaignId = request.campaignId): Call {
    const { store, roll } = this.wiring;
    const campaigns = store.campaigns.ofServer(sent.guild_id);
    const campaign =
      campaignId === undefined
        ? campaignAt(store, sent.guild_id, campaigns, where)
        : (campaigns.find(({ id }) => id === campaignId) ??
          refuse('That campaign no longer exists. See /campaign show.'));
    const member = memberOf(sent);
    return {
      store,
      roll,
      where,
      member,
      campaign,
      rules: rulesOf(campaign),
      now: Date.now(),
      interactionId: sent.id,
      options: request.options,
      messageId: sent.message?.id,
      uploadLimit: sent.attachment_size_limit,
      exert: () => this.#allowance.spend(member.userId, Date.now()),
      afresh: () => this.#callOf(sent, request, where, campaign.id),
    };
  }

  async #suggest(exchange: Exchange, suggestions: readonly string[]): Promise<void> {
    const choices = suggestions.map((name) => ({ name, value: name }));
    await exchange.answer({ type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } });
  }

  async #reply(exchange: Exchange, call: Call, reply: Reply): Promise<void> {
    const { store, editor } = this.wiring;
    const frame = frameOf(store, reply.campaign ?? call.campaign);
    const update = reply.update && call.messageId !== undefined;
    const { body, files } = outgoing(pageable(call, reply.card), frame, reply.private && !update);
    const type = update ? UpdateMessage : ChannelMessageWithSource;
    const made = await exchange.answer({ type, data: body }, files, reply.sent && !update);
    const messageId = update ? call.messageId : made;
    if (messageId) {
      editor.remember(messageId, exchange.messageRoute());
      reply.sent?.(messageId);
    }
    if (reply.echo) await this.#echo(exchange, reply.echo.post, outgoing(reply.echo.card, frame));
  }

  async #replyLater(exchange: Exchange, call: Call, { later, private: hidden }: Later): Promise<void> {
    const { store, log } = this.wiring;
    await exchange.answer({
      type: DeferredChannelMessageWithSource,
      data: { flags: hidden ? MessageFlags.Ephemeral : undefined },
    });
    try {
      const { card } = await later();
      await exchange.fillIn(outgoing(pageable(call, card), frameOf(store, call.campaign)));
    } catch (error) {
      const message = explain(log, error, store.journal.ofInteraction(call.interactionId) !== undefined);
      // Whether a reply is private is fixed when it is deferred, so a public one has to make way.
      if (hidden) return exchange.fillIn(outgoing(refusalCard(message), frameOf(store, call.campaign)));
      await exchange.withdraw();
      await this.#refuse(exchange, message, call);
    }
  }

  /** One at a time for each post, so that two quick taps share a message. */
  async #echo(exchange: Exchange, key: PostKey, message: Outgoing): Promise<void> {
    const { store, editor } = this.wiring;
    const send = async (): Promise<void> => {
      const post = store.posts.get(key);
      const edited =
        post?.messageId &&
        (await editor.edit(post.channelId, post.messageId, message.body).then(
          () => true,
          () => false,
        ));
      if (edited) return;
      const messageId = await exchange.followUp(message);
      editor.remember(messageId, exchange.messageRoute(messageId));
      store.posts.update(key, { messageId });
    };
    const name = `${key.kind} ${key.subjectId}`;
    const sending = (this.#echoes.get(name) ?? Promise.resolve()).then(send, send);
    this.#echoes.set(name, sending);
    await sending.finally(() => this.#echoes.get(name) === sending && this.#echoes.delete(name));
  }

  async #refuse(exchange: Exchange, message: string, call?: Call): Promise<void> {
    const refusal = outgoing(
      refusalCard(message),
      call ? frameOf(this.wiring.store, call.campaign) : { campaignId: 0 },
      true,
    );
    if (exchange.acknowledged) await exchange.followUp(refusal);
    else await exchange.answer({ type: ChannelMessageWithSource, data: refusal.body });
  }

  /** Discord has told the player that the command failed, so it must not have happened. */
  #takeBack(call: Call, entry: Entry): void {
    const { store, log } = this.wiring;
    try {
      store.ledger.takeBack(call, entry);
      log.info({ entry: entry.id }, 'A reply came too late, so its change was taken back');
    } catch (error) {
      const why = error instanceof Refusal ? { error: 'its rows have changed since' } : loggable(error);
      log.warn({ entry: entry.id, ...why }, 'A reply came too late, and its change had to be kept');
    }
  }
}
