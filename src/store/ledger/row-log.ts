import { sum } from '../../util/words.ts';
import type { Rows } from '../database/rows.ts';
import type { RowChange, RowOf, TableName } from '../database/schema.ts';

/** Writes rows, and notes each one before and after, for the journal. */
export class RowLog {
  readonly changes: RowChange[] = [];

  constructor(readonly rows: Rows) {}

  write<T extends TableName>(table: T, before: RowOf<T> | undefined, row: RowOf<T>): RowOf<T> {
    const after = before ? this.rows.update(table, before, row) : this.rows.insert(table, row);
    this.changes.push({ table, before: before ?? null, after } as RowChange);
    return after;
  }

  erase<T extends TableName>(table: T, before: RowOf<T>): void {
    this.rows.erase(table, before.id);
    this.changes.push({ table, before, after: null } as RowChange);
  }

  /** How many more rows a table has. */
  growthOf(name: TableName): number {
    return sum(this.changes, ({ table, before, after }) => (table === name ? Number(!before) - Number(!after) : 0));
  }
}
