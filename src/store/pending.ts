import { and, eq, gt } from 'drizzle-orm';
import { KEPT } from '../rules/limits.ts';
import { refuse } from '../rules/refusal.ts';
import type { Db } from './database.ts';
import { pending } from './schema.ts';
import type { Actor } from './table.ts';

/** One kind of prompt, and the type of what it remembers. */
export interface Prompt<T> {
  kind: string;
  /** What to do once it has gone. */
  again: string;
  keptFor?: number;
  readonly payload?: T;
}

export function pendingQueries(db: Db) {
  function get<T>({ campaign, now }: Actor, { kind, again }: Prompt<T>, id: number): { userId: string; payload: T } {
    const row = db
      .select()
      .from(pending)
      .where(
        and(
          eq(pending.id, id),
          eq(pending.campaignId, campaign.id),
          eq(pending.kind, kind),
          gt(pending.expiresAt, now),
        ),
      )
      .get();
    if (!row) refuse(`That has been used already, or has expired. ${again}`);
    return { userId: row.userId, payload: row.payload as T };
  }

  return {
    open<T>({ campaign, member, now }: Actor, { kind, keptFor = KEPT.prompt }: Prompt<T>, payload: T): number {
      const row = { campaignId: campaign.id, userId: member.userId, kind, expiresAt: now + keptFor, payload };
      return Number(db.insert(pending).values(row).run().lastInsertRowid);
    },
    get: <T>(actor: Actor, prompt: Prompt<T>, id: number): T => get(actor, prompt, id).payload,
    /** For a prompt that only whoever opened it may answer. */
    own<T>(actor: Actor, prompt: Prompt<T>, id: number): T {
      const { userId, payload } = get(actor, prompt, id);
      return userId === actor.member.userId ? payload : refuse('That is for whoever asked. Run the command yourself.');
    },
    /** Call it in the transaction of the prompt's effect, so that a double click acts once. */
    consume(id: number): void {
      if (!db.delete(pending).where(eq(pending.id, id)).run().changes) refuse('That has already been done.');
    },
  };
}
