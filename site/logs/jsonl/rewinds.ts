/** A record's place in Claude Code's tree. */
export interface Link {
  parent: string;
  isPrompt: boolean;
}

/**
 * The records that a rewind left behind, given all of them by id in the order of the file. Only prompts with
 * one parent are rivals: the tree forks for other reasons too, with real conversation on both sides.
 */
export function abandoned(links: Map<string, Link>): Set<string> {
  const entries = [...links];
  /** How far down the file each record's descendants go. */
  const reach = new Map(entries.map(([id], index) => [id, index]));
  for (const [id, { parent }] of [...entries].reverse()) {
    if (reach.has(parent)) reach.set(parent, Math.max(reach.get(parent)!, reach.get(id)!));
  }
  const furthest = new Map<string, number>();
  for (const [id, { parent, isPrompt }] of entries) {
    if (isPrompt && parent)
      furthest.set(parent, Math.max(furthest.get(parent) ?? 0, reach.get(id)!));
  }
  const lost = new Set<string>();
  for (const [id, { parent, isPrompt }] of entries) {
    if (lost.has(parent) || (isPrompt && reach.get(id)! < (furthest.get(parent) ?? 0)))
      lost.add(id);
  }
  return lost;
}
