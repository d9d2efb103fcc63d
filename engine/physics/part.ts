import type { GameObject } from '../core/game-object';
import type { Body } from './body';
import type { Overlap } from './overlaps';
import type { Shape } from './shape';

/** Two parts that have to do with each other. */
export interface Pair {
  a: Part;
  b: Part;
}

/**
 * The shapes of one body that share a tag. Events are between parts, and a part lasts as long as
 * its body, so going from one shape to the next, or swapping one for another, is no event.
 */
export class Part {
  readonly shapes: Shape[] = [];
  /** How many fixture contacts it has with each part that it touches. */
  touching = new Map<Part, number>();
  readonly overlapping = new Map<Part, Overlap>();
  readonly owner: GameObject;

  constructor(
    readonly body: Body,
    readonly tag: string,
    readonly tagIndex: number,
  ) {
    this.owner = body.owner;
  }

  /** A script may set its object's `dead`, which reaches the collider only in the next tick. */
  get dead(): boolean {
    return this.owner.dead || this.body.rig.collider.dead;
  }

  stopTouching(other: Part): void {
    // V8 is several times slower to delete a map's last key than to make a new map.
    if (this.touching.size === 1 && this.touching.has(other)) this.touching = new Map();
    else this.touching.delete(other);
  }

  sharesGroupWith(other: Part): boolean {
    const group = this.body.rig.filterGroup;
    return group !== 0 && group === other.body.rig.filterGroup;
  }
}
