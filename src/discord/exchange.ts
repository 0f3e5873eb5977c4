// The REST calls that answer one interaction.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIInteraction,
  type APIInteractionResponse,
  type APIInteractionResponseCallbackData,
  type APIMessage,
  InteractionResponseType,
  MessageFlags,
  type RawFile,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import { codeOf } from './errors.ts';

/** discord.js tries four times with no pause. These last until Discord's three seconds are certainly over. */
const PAUSES = [400, 800, 2000];

export interface Outgoing {
  body: APIInteractionResponseCallbackData;
  files?: RawFile[];
}

export class Exchange {
  /** Whether Discord has had the one first answer that it allows. */
  acknowledged = false;

  constructor(
    private readonly rest: REST,
    private readonly interaction: APIInteraction,
  ) {}

  messageRoute(messageId = '@original'): `/${string}` {
    return Routes.webhookMessage(this.interaction.application_id, this.interaction.token, messageId);
  }

  /** Returns the new message's id, if it is asked for. */
  async answer(body: APIInteractionResponse, files?: RawFile[], wantId = false): Promise<string | undefined> {
    const route = Routes.interactionCallback(this.interaction.id, this.interaction.token);
    const query = wantId ? new URLSearchParams({ with_response: 'true' }) : undefined;
    try {
      const result = await this.#persist(() => this.rest.post(route, { body, files, query, auth: false }));
      this.acknowledged = true;
      return wantId ? (result as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message?.id : undefined;
    } catch (error) {
      // The message was deleted under the click, so the answer becomes a new one, seen by the same people.
      if (codeOf(error) === RESTJSONErrorCodes.UnknownMessage && body.type === InteractionResponseType.UpdateMessage) {
        const flags = (this.interaction.message?.flags ?? 0) & MessageFlags.Ephemeral;
        return this.answer(
          { type: InteractionResponseType.ChannelMessageWithSource, data: { ...body.data, flags } },
          files,
        );
      }
      // A try that seemed to fail had got through.
      if (codeOf(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
      this.acknowledged = true;
      return wantId ? ((await this.rest.get(this.messageRoute(), { auth: false })) as APIMessage).id : undefined;
    }
  }

  async fillIn(outgoing: Outgoing): Promise<void> {
    await this.#persist(() => this.rest.patch(this.messageRoute(), { ...outgoing, auth: false }));
  }

  async withdraw(): Promise<void> {
    await this.rest.delete(this.messageRoute(), { auth: false });
  }

  async followUp(outgoing: Outgoing): Promise<string> {
    const route = Routes.webhook(this.interaction.application_id, this.interaction.token);
    const query = new URLSearchParams({ wait: 'true' });
    return ((await this.rest.post(route, { ...outgoing, query, auth: false })) as APIMessage).id;
  }

  /** Tries again until Discord says yes or no, so that it is known whether the player saw the answer. */
  async #persist(request: () => Promise<unknown>): Promise<unknown> {
    for (const pause of PAUSES) {
      try {
        return await request();
      } catch (error) {
        if (codeOf(error) !== undefined) throw error;
        await sleep(pause);
      }
    }
    return request();
  }
}
