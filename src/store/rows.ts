// Reads and writes single rows of the journalled tables.
import { eq, getTableColumns, type Placeholder, sql } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Db } from './database.ts';
import { BOOKS, type Book, type RowOf, tallies } from './schema.ts';

export const param = sql.placeholder;

/** A placeholder for each column, named after it. */
export function paramsOf<T extends SQLiteTable>(table: T): Record<keyof T['$inferSelect'], Placeholder> {
  const params = Object.keys(getTableColumns(table)).map((field) => [field, param(field)]);
  return Object.fromEntries(params);
}

function prepare(db: Db, book: Book) {
  // Every book has an integer id, and nothing else here depends on which book it is.
  const table = BOOKS[book] as typeof BOOKS.links;
  const byId = eq(table.id, param('id'));
  const { id: _, ...others } = getTableColumns(table);
  const set = Object.entries(others).map(([field, { name }]) => [field, sql.raw(`excluded."${name}"`)]);
  return {
    read: db.select().from(table).where(byId).prepare(),
    write: db
      .insert(table)
      .values(paramsOf(table))
      .onConflictDoUpdate({ target: table.id, set: Object.fromEntries(set) })
      .prepare(),
    erase: db.delete(table).where(byId).prepare(),
  };
}

export class Rows {
  readonly #statements;
  readonly #tally;

  constructor(db: Db) {
    const books = (Object.keys(BOOKS) as Book[]).map((book) => [book, prepare(db, book)]);
    this.#statements = Object.fromEntries(books) as Record<Book, ReturnType<typeof prepare>>;
    this.#tally = db
      .insert(tallies)
      .values(paramsOf(tallies))
      .onConflictDoUpdate({ target: tallies.campaignId, set: { stacks: sql`stacks + excluded.stacks` } })
      .returning({ stacks: tallies.stacks })
      .prepare();
  }

  read<B extends Book>(book: B, id: number): RowOf<B> | undefined {
    return this.#statements[book].read.get({ id }) as RowOf<B> | undefined;
  }

  /** Returns the row with its id, which is a new one if it was 0. */
  write<B extends Book>(book: B, row: RowOf<B>): RowOf<B> {
    const { lastInsertRowid } = this.#statements[book].write.run({ ...row, id: row.id || null });
    return row.id ? row : { ...row, id: Number(lastInsertRowid) };
  }

  erase(book: Book, id: number): void {
    this.#statements[book].erase.run({ id });
  }

  /** Notes that a campaign has so many more stacks, and returns how many it has now. */
  tally(campaignId: number, stacks: number): number {
    return this.#tally.get({ campaignId, stacks }).stacks;
  }
}
