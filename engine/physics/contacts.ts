import { empty } from '../core/empty';
import type { Body } from './body';
import { PIXELS_PER_METER, uncached } from './box2d';
import type { Pair, Part } from './part';
import type { World } from './world';

/** Where two parts touch, with the normal from `a` to `b`. */
export interface Touch extends Pair {
  x: number;
  y: number;
  normalX: number;
  normalY: number;
}

export interface Impact extends Touch {
  approachSpeed: number;
}

/** In pixels a second. Anything slower is a graze, or the solver's noise. */
const LEAST_APPROACH_SPEED = 1;
/** A bouncy body never quite rests: it keeps hopping at about what gravity adds in this many seconds. */
const JITTER_SECONDS = 1 / 30;
/** Contacts whose normals agree this well are with one surface, such as two edges of a flat floor. */
const SAME_SURFACE = 0.999;

// The binding makes and caches a wrapper for each pointer that it returns, which costs more than the
// rest of a contact. So these fields of Box2D 2.4.1 are read from the heap, by their offsets in words.
const CONTACT = { fixtureA: 12, fixtureB: 13, pointCount: 31 };
const WORLD_MANIFOLD = { normal: 0, points: 2 };

/** What the binding's own method calls. */
interface Unwrapped {
  _emscripten_bind_b2Contact_GetWorldManifold_1(contact: number, manifold: number): void;
}

/**
 * Records which parts met and parted in a step. Box2D reports each pair of fixtures, and of chain
 * edges; a pair of parts meets with the first of those and parts with the last.
 */
export class Contacts {
  readonly listener: Box2D.JSContactListener;
  meetings: Touch[] = [];
  partings: Pair[] = [];
  impacts: Impact[] = [];
  readonly #manifold: Box2D.b2WorldManifold;
  /** Pairs that were touching after the last step, and have since lost their last contact. */
  readonly #loose = new Map<Part, Set<Part>>();
  readonly #impactsOf = new Map<Part, Map<Part, Impact>>();

  constructor(private readonly world: World) {
    const { box2d } = world;
    this.#manifold = new box2d.b2WorldManifold();
    this.listener = Object.assign(new box2d.JSContactListener(), {
      BeginContact: (contact: number) => this.#begin(contact),
      EndContact: (contact: number) => this.#end(contact),
      PreSolve() {},
      PostSolve() {},
    });
  }

  clearEvents(): void {
    this.meetings = [];
    this.partings = [];
    this.impacts = [];
  }

  afterStep(): void {
    for (const [a, others] of this.#loose) {
      for (const b of others) if (!a.dead && !b.dead) this.partings.push({ a, b });
    }
    empty(this.#loose);
    empty(this.#impactsOf);
  }

  /** The living surfaces that a body is pressed against, with its own part as `a`. */
  touchesOf(body: Body): Touch[] {
    const touches: Touch[] = [];
    if (body.parts.every(({ touching }) => touching.size === 0)) return touches;
    const touchesWith = new Map<Part, Touch[]>();
    for (const native of body.nativeContacts()) {
      if (!native.IsTouching()) continue;
      const contact = this.world.box2d.getPointer(native);
      const [a, b] = this.#partsOf(contact);
      if ((a.body === body ? b : a).dead) continue;
      const found = this.#touch(contact, a, b);
      const touch = a.body === body ? found : flipped(found);
      const earlier = touchesWith.get(touch.b) ?? [];
      if (earlier.some((other) => sameSurface(touch, other))) continue;
      touchesWith.set(touch.b, [...earlier, touch]);
      touches.push(touch);
    }
    return touches.sort((first, second) => first.b.body.id - second.b.body.id);
  }

  dispose(): void {
    this.world.box2d.destroy(this.listener);
    this.world.box2d.destroy(this.#manifold);
  }

  #begin(contact: number): void {
    const [a, b] = this.#partsOf(contact);
    // Sliding from one edge of a chain to the next is no new meeting.
    const meets =
      count(a, b, 1) === 1 && !this.#loose.get(a)?.delete(b) && !this.#loose.get(b)?.delete(a);
    const hits = this.world.tags.pair(a.tagIndex, b.tagIndex)!.hits;
    if (!meets && !hits) return;
    const touch = this.#touch(contact, a, b);
    if (meets) this.meetings.push(touch);
    // But running along a chain's floor into its wall is a hit.
    if (hits) this.#noteImpact(a.body.id < b.body.id ? touch : flipped(touch));
  }

  #end(contact: number): void {
    const [a, b] = this.#partsOf(contact);
    if (count(a, b, -1) > 0 || a.dead || b.dead) return;
    this.#loose.set(a, (this.#loose.get(a) ?? new Set<Part>()).add(b));
  }

  /** Box2D announces a contact before solving it, so the velocities are still those of the approach. */
  #noteImpact(touch: Touch): void {
    const approachSpeed = this.#speedAlong(touch, touch.a) - this.#speedAlong(touch, touch.b);
    const { x, y } = this.world.gravity;
    const jitter = Math.abs(x * touch.normalX + y * touch.normalY) * JITTER_SECONDS;
    if (approachSpeed < LEAST_APPROACH_SPEED + jitter) return;
    const impact = { ...touch, approachSpeed };
    const earlier = this.#impactsOf.get(touch.b) ?? new Map<Part, Impact>();
    const twin = earlier.get(touch.a);
    if (!twin) {
      this.#impactsOf.set(touch.b, earlier.set(touch.a, impact));
      this.impacts.push(impact);
    } else if (approachSpeed > twin.approachSpeed) Object.assign(twin, impact);
  }

  #speedAlong({ x, y, normalX, normalY }: Touch, { body }: Part): number {
    const { world } = this;
    const velocity = body.native.GetLinearVelocityFromWorldPoint(world.vector(x, y));
    uncached(world.box2d, velocity);
    return (velocity.x * normalX + velocity.y * normalY) * PIXELS_PER_METER;
  }

  #touch(contact: number, a: Part, b: Part): Touch {
    const { box2d } = this.world;
    const manifold = box2d.getPointer(this.#manifold);
    (box2d as unknown as Unwrapped)._emscripten_bind_b2Contact_GetWorldManifold_1(
      contact,
      manifold,
    );
    const heap = box2d.HEAPF32;
    const normal = manifold / 4 + WORLD_MANIFOLD.normal;
    const first = manifold / 4 + WORLD_MANIFOLD.points;
    const last = first + 2 * (box2d.HEAPU32[contact / 4 + CONTACT.pointCount] - 1);
    const x = ((heap[first] + heap[last]) / 2) * PIXELS_PER_METER;
    const y = ((heap[first + 1] + heap[last + 1]) / 2) * PIXELS_PER_METER;
    return { a, b, x, y, normalX: heap[normal], normalY: heap[normal + 1] };
  }

  #partsOf(contact: number): [Part, Part] {
    const { world } = this;
    const heap = world.box2d.HEAPU32;
    return [
      world.shapeAt(heap[contact / 4 + CONTACT.fixtureA]).part,
      world.shapeAt(heap[contact / 4 + CONTACT.fixtureB]).part,
    ];
  }
}

function flipped(touch: Touch): Touch {
  return { ...touch, a: touch.b, b: touch.a, normalX: -touch.normalX, normalY: -touch.normalY };
}

function sameSurface(first: Touch, second: Touch): boolean {
  const agreement = first.normalX * second.normalX + first.normalY * second.normalY;
  return first.a === second.a && agreement > SAME_SURFACE;
}

function count(a: Part, b: Part, change: number): number {
  const total = (a.touching.get(b) ?? 0) + change;
  if (total > 0) {
    a.touching.set(b, total);
    b.touching.set(a, total);
  } else {
    a.stopTouching(b);
    b.stopTouching(a);
  }
  return total;
}
