import { and, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import { HOME, isHome } from '../../rules/model/party.ts';
import type { Db } from '../database/database.ts';
import { posts } from '../database/schema.ts';
import { param } from '../database/statements.ts';
import type { OfParty } from './parties.ts';

export type Post = typeof posts.$inferSelect;
export type PostKey = Pick<Post, 'type' | 'subjectId'>;

export type Taps = Post['taps'];

/** For a board or a run of turns. Home goes by its campaign's id, and an expedition by its own, negated. */
export const subjectOfParty = ({ campaign, party }: OfParty): number => (isHome(party) ? campaign.id : -party.id);

export const partyIdOfSubject = (subjectId: number): number => (subjectId < 0 ? -subjectId : HOME.id);

export function postQueries(db: Db) {
  const byKey = db
    .select()
    .from(posts)
    .where(and(eq(posts.type, param('type')), eq(posts.subjectId, param('subjectId'))))
    .prepare();
  const isLive = sql`${posts.type} in ('board', 'pile')`;
  const liveIn = db
    .select({ type: posts.type, subjectId: posts.subjectId, messageId: posts.messageId })
    .from(posts)
    .where(and(eq(posts.campaignId, param('campaignId')), isLive))
    .prepare();
  const isStanding = sql`(${posts.type} = 'board' or ${posts.type} = 'pile' and exists (select 1 from holders where id = ${posts.subjectId}))`;
  const standingWhere = (condition?: SQL) =>
    db.select({ type: posts.type, subjectId: posts.subjectId }).from(posts).where(and(condition, isStanding)).prepare();
  const [standing, standingIn] = [standingWhere(), standingWhere(eq(posts.channelId, param('channelId')))];
  const keyed = ({ type, subjectId }: PostKey) => and(eq(posts.type, type), eq(posts.subjectId, subjectId));

  return {
    /** Told of each post that is saved, so that the job that looks after it can wake. */
    onPut: (_post: PostKey, _replaced?: Post): void => {},
    /** Told when one of a campaign's live messages may show something older than its digest says. */
    onOverdrawn: (_campaignId: number): void => {},
    get: ({ type, subjectId }: PostKey): Post | undefined => byKey.get({ type, subjectId }),
    /** The boards, and the piles that are still there: in one channel, or everywhere. */
    live: (channelId?: string): PostKey[] => (channelId ? standingIn.all({ channelId }) : standing.all()),
    liveIn: (campaignId: number): Pick<Post, 'type' | 'subjectId' | 'messageId'>[] => liveIn.all({ campaignId }),
    /** The soonest first. */
    due: (type: 'malfunction' | 'light'): Post[] =>
      db
        .select()
        .from(posts)
        .where(and(eq(posts.type, type), isNotNull(posts.dueAt)))
        .orderBy(posts.dueAt)
        .all(),
    put(post: typeof posts.$inferInsert): void {
      const replaced = this.get(post);
      db.insert(posts)
        .values(post)
        .onConflictDoUpdate({ target: [posts.type, posts.subjectId], set: post })
        .run();
      this.onPut(post, replaced?.messageId === post.messageId ? undefined : replaced);
    },
    update: (key: PostKey, changes: Partial<Post>): void => void db.update(posts).set(changes).where(keyed(key)).run(),
    forgetMessage(campaignId: number, messageId: string): void {
      db.delete(posts)
        .where(and(eq(posts.campaignId, campaignId), eq(posts.messageId, messageId)))
        .run();
    },
  };
}
