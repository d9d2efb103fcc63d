/** Puts each item in the slot that its name hashes to, or failing that in the next free one. */
export function hashTable<Item extends { name: string }>(
  items: Item[],
  size: number,
  seed: number,
): (Item | undefined)[] {
  const slots = Array.from({ length: size }, (): Item | undefined => undefined);
  for (const item of items.slice(0, size)) {
    let slot = hash(item.name, seed) % size;
    while (slots[slot]) slot = (slot + 1) % size;
    slots[slot] = item;
  }
  return slots;
}

/** FNV-1a, started from a seed. Its upper bits are the well-stirred ones. */
function hash(text: string, seed: number): number {
  let bits = seed;
  for (const letter of text) bits = Math.imul(bits ^ letter.charCodeAt(0), 0x01000193);
  return bits >>> 16;
}
