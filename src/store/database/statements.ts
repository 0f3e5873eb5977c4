// drizzle writes the SQL, and these run it. Its own filling of placeholders and mapping of rows cost more than SQLite's work.

import { type Column, getTableColumns, is, Placeholder, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Db } from './database.ts';

type Fields = Record<string, unknown>;

interface Query {
  toSQL(): { sql: string; params: unknown[] };
}

export const param = sql.placeholder;

/** A placeholder for each column, named after it. */
export function paramsOf<T extends SQLiteTable>(table: T): Record<keyof T['$inferSelect'], Placeholder> {
  const params = Object.keys(getTableColumns(table)).map((field) => [field, param(field)]);
  return Object.fromEntries(params);
}

/** Reads the whole rows of a table that meet a condition. */
export function readerOf<T extends SQLiteTable>(
  db: Db,
  table: T,
  condition: SQL | undefined,
  ...order: SQLiteColumn[]
): (given: Fields) => T['$inferSelect'][] {
  const query = db
    .select()
    .from(table)
    .where(condition)
    .orderBy(...order)
    .toSQL();
  const statement = db.$client.prepare<unknown[], unknown[]>(query.sql).raw();
  const columns = Object.entries<Column>(getTableColumns(table));
  const names = query.params.map((each) => (is(each, Placeholder) ? each.name : undefined));
  const rowOf = (cells: unknown[]): Fields => {
    const row: Fields = {};
    columns.forEach(([field, column], i) => {
      row[field] = cells[i] === null ? null : column.mapFromDriverValue(cells[i]);
    });
    return row;
  };
  return (given) => statement.all(names.map((name, i) => (name ? given[name] : query.params[i]))).map(rowOf);
}

/** For a statement whose placeholders are for these columns, in this order. It returns the id of the last new row. */
export function writerOf(db: Db, columns: Record<string, Column>, write: Query): (row: Fields) => number {
  const [statement, inOrder] = [db.$client.prepare(write.toSQL().sql), Object.entries(columns)];
  return (row) => {
    const cells = inOrder.map(([field, column]) =>
      (row[field] ?? null) === null ? null : column.mapToDriverValue(row[field]),
    );
    return Number(statement.run(cells).lastInsertRowid);
  };
}
