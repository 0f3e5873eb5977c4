/** Changes a record in place, and returns it. `Object.assign` would take any field, of any type. */
export const update = <T extends object>(record: T, changes: Partial<NoInfer<T>>): T => Object.assign(record, changes);

/**
 * A copy with more fields. `{ ...record, more }` says the same, but V8 gives each of its results a hidden class of its
 * own, which slows all the code that reads them. That tells when there are thousands.
 */
export const extended = <T extends object, More extends object>(record: T, more: More): T & More =>
  Object.assign({}, record, more);
