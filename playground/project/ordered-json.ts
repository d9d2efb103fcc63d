/** JSON that is the same whatever order the keys were added in. `spell` stands in for bytes. */
export function orderedJson(value: unknown, spell: (bytes: Uint8Array) => unknown): string {
  return JSON.stringify(value, (_key, part: unknown) => {
    if (part instanceof Uint8Array) return spell(part);
    if (typeof part !== 'object' || part === null || Array.isArray(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
