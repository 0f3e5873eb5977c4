// What is deleted with time, and the servers that the bot has left.
import { and, eq, inArray, like, lte, notInArray, or } from 'drizzle-orm';
import { KEPT } from '../rules/limits.ts';
import { troubleWith } from './database.ts';
import { campaigns, departures, journal, malfunctions, pending, posts } from './schema.ts';
import type { Store } from './store.ts';

export function noteDeparture({ db }: Store, guildId: string, at: number): void {
  db.insert(departures).values({ guildId, at }).onConflictDoNothing().run();
}

export function noteArrival({ db }: Store, guildId: string): void {
  db.delete(departures).where(eq(departures.guildId, guildId)).run();
}

/** At start: the bot may have been removed from a server, or invited back, while it was off. */
export function noteServers(store: Store, isMember: (guildId: string) => boolean, at: number): void {
  const { db } = store;
  store.atomically(() => {
    for (const { guildId } of db.select().from(departures).all()) if (isMember(guildId)) noteArrival(store, guildId);
    for (const { guildId } of db.selectDistinct({ guildId: campaigns.guildId }).from(campaigns).all()) {
      if (!isMember(guildId)) noteDeparture(store, guildId, at);
    }
  });
}

/** Deleted text stays in the write-ahead log until it is truncated. Returns false if a reader is in the way. */
export function scrub({ db }: Store): boolean {
  return db.$client.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
}

/**
 * `secure_delete` wipes a deleted row, but not the stale copies that SQLite leaves when it moves rows between pages.
 * Only rewriting the file removes those. Returns false if that could not be done.
 */
export function scrubThoroughly(store: Store): boolean {
  try {
    store.db.$client.exec('vacuum');
  } catch (error) {
    if (troubleWith(error)) return false;
    throw error;
  }
  return scrub(store);
}

export function prune(store: Store, now: number): void {
  const { db } = store;
  store.atomically(() => {
    const longGone = lte(departures.at, now - KEPT.departedServer);
    db.delete(campaigns)
      .where(inArray(campaigns.guildId, db.select({ id: departures.guildId }).from(departures).where(longGone)))
      .run();
    db.delete(departures).where(longGone).run();
    db.delete(journal)
      .where(lte(journal.at, now - KEPT.journal))
      .run();
    db.delete(pending).where(lte(pending.expiresAt, now)).run();
    db.delete(malfunctions)
      .where(lte(malfunctions.openedAt, now - KEPT.journal))
      .run();
    const orphaned = and(
      eq(posts.kind, 'malfunction'),
      notInArray(posts.subjectId, db.select({ id: malfunctions.id }).from(malfunctions)),
    );
    db.delete(posts)
      .where(or(orphaned, and(like(posts.kind, 'tap %'), lte(posts.dueAt, now))))
      .run();
  });
  scrub(store);
}
