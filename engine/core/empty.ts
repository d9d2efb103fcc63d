/** For what is cleared in every tick. V8 makes a new table even to clear an empty one. */
export function empty(collection: Set<unknown> | Map<unknown, unknown>): void {
  if (collection.size > 0) collection.clear();
}
