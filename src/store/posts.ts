import { and, eq, isNotNull } from 'drizzle-orm';
import type { Db } from './database.ts';
import { param } from './rows.ts';
import { posts } from './schema.ts';

export type Post = typeof posts.$inferSelect;
export type PostKey = Pick<Post, 'kind' | 'subjectId'>;

export function postQueries(db: Db) {
  const byKey = db
    .select()
    .from(posts)
    .where(and(eq(posts.kind, param('kind')), eq(posts.subjectId, param('subjectId'))))
    .prepare();
  const keyed = ({ kind, subjectId }: PostKey) => and(eq(posts.kind, kind), eq(posts.subjectId, subjectId));

  return {
    /** Told of each post that is saved, so that the job that looks after it can wake. */
    onPut: (_post: Pick<Post, 'kind' | 'campaignId'>): void => {},
    get: ({ kind, subjectId }: PostKey): Post | undefined => byKey.get({ kind, subjectId }),
    boards: (): Post[] => db.select().from(posts).where(eq(posts.kind, 'board')).all(),
    /** The soonest first. */
    awaitingRedraw: (): Post[] =>
      db
        .select()
        .from(posts)
        .where(and(eq(posts.kind, 'malfunction'), isNotNull(posts.dueAt)))
        .orderBy(posts.dueAt)
        .all(),
    put(post: typeof posts.$inferInsert): void {
      db.insert(posts)
        .values(post)
        .onConflictDoUpdate({ target: [posts.kind, posts.subjectId], set: post })
        .run();
      this.onPut(post);
    },
    update: (key: PostKey, changes: Partial<Post>): void => void db.update(posts).set(changes).where(keyed(key)).run(),
    forgetMessage(campaignId: number, messageId: string): void {
      db.delete(posts)
        .where(and(eq(posts.campaignId, campaignId), eq(posts.messageId, messageId)))
        .run();
    },
  };
}
