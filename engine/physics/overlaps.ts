import type { Figure } from './figure';
import type { Pair, Part } from './part';
import type { Shape } from './shape';
import type { TagPair } from './tags';
import type { World } from './world';

export interface Overlap extends Pair {
  /** The last pass that found it. */
  pass: number;
}

interface Placed {
  part: Part;
  figure: Figure;
}

/** Against so few shapes, such as one player, trying every pair is quicker than sorting. */
const TOO_FEW_TO_SORT = 4;

/**
 * Finds what overlaps after each step. Box2D's own sensors need a dynamic body that is awake, so
 * they are not used at all, and every pair of body types behaves alike.
 */
export class Overlaps {
  readonly current = new Set<Overlap>();
  begun: Pair[] = [];
  ended: Pair[] = [];
  /** The shapes in the world that are marked as sensors. */
  readonly #sensors = new Set<Shape>();
  #pass = 0;

  constructor(private readonly world: World) {}

  noteSensor(shape: Shape, present = true): void {
    if (present && shape.sensor) this.#sensors.add(shape);
    else this.#sensors.delete(shape);
  }

  forget(part: Part): void {
    for (const overlap of part.overlapping.values()) this.#drop(overlap);
  }

  clearEvents(): void {
    this.begun = [];
    this.ended = [];
  }

  afterStep(): void {
    const { tags, roster } = this.world;
    const idle = this.#sensors.size === 0 && this.current.size === 0;
    if (idle && !tags.pairs.some(({ senses }) => senses)) return;
    this.#pass++;
    const placedByTag: Placed[][] = [];
    const placed = (tag: number): Placed[] => {
      if (placedByTag[tag]) return placedByTag[tag];
      const shapes: Shape[] = [];
      for (const part of roster.members(tags.names[tag])) shapes.push(...part.shapes);
      return (placedByTag[tag] = place(shapes));
    };
    const sensorsByTag: Shape[][] = [];
    for (const shape of this.#sensors) (sensorsByTag[shape.tagIndex] ??= []).push(shape);

    for (const pair of tags.pairs) {
      const { a, b } = pair;
      if (pair.senses) {
        if ([a, b].some((tag) => roster.members(tags.names[tag]).size === 0)) continue;
        this.#sweep(placed(a), placed(b));
        if (pair.solid) this.#markTouching(pair);
      } else if (pair.solid) {
        if (sensorsByTag[a]) this.#sweep(place(sensorsByTag[a]), placed(b));
        if (sensorsByTag[b] && a !== b) this.#sweep(place(sensorsByTag[b]), placed(a));
      }
    }
    for (const overlap of this.current) {
      if (overlap.pass === this.#pass) continue;
      this.#drop(overlap);
      if (!overlap.a.dead && !overlap.b.dead) this.ended.push(overlap);
    }
    this.begun.sort(byAge);
    this.ended.sort(byAge);
  }

  /** Sweep and prune: both lists are sorted by their left edges, so only near ones are compared. */
  #sweep(first: Placed[], second: Placed[]): void {
    const [few, many] = first.length < second.length ? [first, second] : [second, first];
    if (few.length <= TOO_FEW_TO_SORT) {
      for (const a of few)
        for (const b of many) if (a.figure.overlaps(b.figure)) this.#mark(a.part, b.part);
      return;
    }
    for (const list of [few, many]) list.sort((a, b) => a.figure.left - b.figure.left);
    let i = 0;
    let j = 0;
    while (i < first.length && j < second.length) {
      if (first[i].figure.left <= second[j].figure.left) this.#scan(first[i++], second, j);
      else this.#scan(second[j++], first, i);
    }
  }

  #scan({ part, figure }: Placed, others: Placed[], from: number): void {
    for (let at = from; at < others.length && others[at].figure.left <= figure.right; at++) {
      if (figure.overlaps(others[at].figure)) this.#mark(part, others[at].part);
    }
  }

  /** Solid shapes are held a skin apart, but a pair that also senses should notice them touch. */
  #markTouching({ a, b }: TagPair): void {
    for (const part of this.world.roster.members(this.world.tags.names[a])) {
      for (const other of part.touching.keys()) if (other.tagIndex === b) this.#mark(part, other);
    }
  }

  #mark(first: Part, second: Part): void {
    if (first.owner === second.owner || first.sharesGroupWith(second)) return;
    if (first.dead || second.dead) return;
    let overlap = first.overlapping.get(second);
    if (!overlap) {
      const [a, b] = first.body.id < second.body.id ? [first, second] : [second, first];
      overlap = { a, b, pass: 0 };
      a.overlapping.set(b, overlap);
      b.overlapping.set(a, overlap);
      this.current.add(overlap);
      this.begun.push(overlap);
    }
    overlap.pass = this.#pass;
  }

  #drop(overlap: Overlap): void {
    overlap.a.overlapping.delete(overlap.b);
    overlap.b.overlapping.delete(overlap.a);
    this.current.delete(overlap);
  }
}

export function byAge(first: Pair, second: Pair): number {
  return first.a.body.id - second.a.body.id || first.b.body.id - second.b.body.id;
}

function place(shapes: Shape[]): Placed[] {
  return shapes.map((shape) => ({ part: shape.part, figure: shape.figure() }));
}
