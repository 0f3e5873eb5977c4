// Reads and writes single rows of the journalled tables.
import { eq, getTableColumns, sql } from 'drizzle-orm';
import type { Holder } from '../../rules/model/holder.ts';
import { memoize } from '../../util/memoize.ts';
import type { Db } from './database.ts';
import { rowOfHolder, rowOfStack } from './records.ts';
import { type RowOf, TABLES, type TableName } from './schema.ts';
import { param, paramsOf, readerOf, writerOf } from './statements.ts';

function prepare(db: Db, name: TableName) {
  // Every table has an integer id, and nothing else here depends on which table it is.
  const table = TABLES[name] as typeof TABLES.stacks;
  const byId = eq(table.id, param('id'));
  const columns = getTableColumns(table);
  const updaterOf = memoize((fields) => {
    const set = Object.entries(columns).filter(([field]) => fields.split(',').includes(field));
    const update = db.update(table).set(Object.fromEntries(set.map(([field]) => [field, sql`${param(field)}`])));
    return writerOf(db, { ...Object.fromEntries(set), id: table.id }, update.where(byId));
  });
  const fields = Object.keys(columns);
  return {
    read: readerOf(db, table, byId),
    insert: writerOf(db, columns, db.insert(table).values(paramsOf(table))),
    /** SQLite rewrites an index if its column is set at all, which doubles the time that a large change takes. */
    update(before: Record<string, unknown>, after: Record<string, unknown>): void {
      // JSON is always written, as what is stored may be an older way of saying the same.
      const changed = fields.filter((field) => typeof after[field] === 'object' || after[field] !== before[field]);
      if (changed.length) updaterOf(changed.join())(after);
    },
    erase: writerOf(db, { id: table.id }, db.delete(table).where(byId)),
  };
}

export class Rows {
  readonly #statements;

  constructor(db: Db) {
    const prepared = (Object.keys(TABLES) as TableName[]).map((name) => [name, prepare(db, name)]);
    this.#statements = Object.fromEntries(prepared) as Record<TableName, ReturnType<typeof prepare>>;
  }

  read<T extends TableName>(table: T, id: number): RowOf<T> | undefined {
    return this.#statements[table].read({ id })[0] as RowOf<T> | undefined;
  }

  /** Returns the row with its id, which is a new one if it was 0. */
  insert<T extends TableName>(table: T, row: RowOf<T>): RowOf<T> {
    const id = this.#statements[table].insert(row.id ? row : { ...row, id: null });
    return row.id ? row : { ...row, id };
  }

  update<T extends TableName>(table: T, before: RowOf<T>, after: RowOf<T>): RowOf<T> {
    this.#statements[table].update(before, after);
    return after;
  }

  erase(table: TableName, id: number): void {
    this.#statements[table].erase({ id });
  }

  /** Writes a new holder whole, with no checks and no journal. Returns its id. */
  insertHolder(campaignId: number, holder: Holder): number {
    const { id } = this.insert('holders', { ...rowOfHolder(campaignId, holder), id: 0 });
    for (const stack of holder.stacks) this.insert('stacks', { ...rowOfStack(id, stack), id: 0 });
    return id;
  }
}
