import { reject } from '../core/check';
import { empty } from '../core/empty';
import type { Selector } from '../core/selector';
import type { Part } from './part';
import { SpatialHash } from './spatial-hash';
import type { TagTable } from './tags';

/** The parts in the world, indexed by each tag and class that has been asked for. */
export class Roster {
  readonly #all = new Set<Part>();
  readonly #members = new Map<Selector, Set<Part>>();
  /** By selector, and then by the size of a cell. */
  readonly #hashes = new Map<Selector, Map<number, SpatialHash>>();

  constructor(private readonly tags: TagTable) {}

  add(part: Part): void {
    this.#all.add(part);
    for (const [selector, members] of this.#members) {
      if (!matches(part, selector)) continue;
      members.add(part);
      for (const hash of this.#hashes.get(selector)?.values() ?? []) hash.add(part);
    }
  }

  remove(part: Part): void {
    this.#all.delete(part);
    for (const members of this.#members.values()) members.delete(part);
  }

  /** Checks what a script gave as one selector or several. */
  selectors(call: string, given: Selector | readonly Selector[]): readonly Selector[] {
    const list: readonly Selector[] = Array.isArray(given) ? given : [given];
    for (const selector of list) {
      if (typeof selector === 'string') this.tags.indexOf(call, selector);
      else if (typeof selector !== 'function') {
        reject(call, 'the selector', 'a physics tag, a class or a list of those', selector);
      }
    }
    return list;
  }

  matcher(call: string, given: Selector | readonly Selector[]): (part: Part) => boolean {
    const selectors = this.selectors(call, given);
    return (part) => selectors.some((selector) => matches(part, selector));
  }

  members(selector: Selector): ReadonlySet<Part> {
    let members = this.#members.get(selector);
    if (!members) {
      members = new Set([...this.#all].filter((part) => matches(part, selector)));
      this.#members.set(selector, members);
    }
    return members;
  }

  /** Made on first use in each tick. Cells are powers of two, so that similar radii share one. */
  hash(selector: Selector, radius: number): SpatialHash {
    let cellSize = 8;
    while (cellSize < radius) cellSize *= 2;
    let hashes = this.#hashes.get(selector);
    if (!hashes) this.#hashes.set(selector, (hashes = new Map()));
    let hash = hashes.get(cellSize);
    if (!hash) hashes.set(cellSize, (hash = new SpatialHash(cellSize, this.members(selector))));
    return hash;
  }

  beginTick(): void {
    empty(this.#hashes);
  }
}

function matches(part: Part, selector: Selector): boolean {
  return typeof selector === 'string' ? part.tag === selector : part.owner instanceof selector;
}
