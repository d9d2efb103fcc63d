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
  readonly #impactsOf = new Map<Part, Impact[]>();

  constructor(private readonly world: World) {
    const { box2d } = world;
    const wrap = (pointer: number): Box2D.b2Contact =>
      uncached(box2d, box2d.wrapPointer(pointer, box2d.b2Contact));
    this.#manifold = new box2d.b2WorldManifold();
    this.listener = Object.assign(new box2d.JSContactListener(), {
      BeginContact: (pointer: number) => this.#begin(wrap(pointer)),
      EndContact: (pointer: number) => this.#end(wrap(pointer)),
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
    for (const contact of body.nativeContacts()) {
      if (!contact.IsTouching()) continue;
      const [a, b] = this.#partsOf(contact);
      if ((a.body === body ? b : a).dead) continue;
      const found = this.#touch(contact, a, b);
      const touch = a.body === body ? found : flipped(found);
      if (!touches.some((other) => sameSurface(touch, other))) touches.push(touch);
    }
    return touches.sort((first, second) => first.b.body.id - second.b.body.id);
  }

  dispose(): void {
    this.world.box2d.destroy(this.listener);
    this.world.box2d.destroy(this.#manifold);
  }

  #begin(contact: Box2D.b2Contact): void {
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

  #end(contact: Box2D.b2Contact): void {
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
    const earlier = this.#impactsOf.get(touch.b) ?? [];
    const twin = earlier.find(({ a }) => a === touch.a);
    if (!twin) {
      this.#impactsOf.set(touch.b, [...earlier, impact]);
      this.impacts.push(impact);
    } else if (approachSpeed > twin.approachSpeed) Object.assign(twin, impact);
  }

  #speedAlong({ x, y, normalX, normalY }: Touch, { body }: Part): number {
    const { world } = this;
    const velocity = body.native.GetLinearVelocityFromWorldPoint(world.vector(x, y));
    uncached(world.box2d, velocity);
    return (velocity.x * normalX + velocity.y * normalY) * PIXELS_PER_METER;
  }

  #touch(contact: Box2D.b2Contact, a: Part, b: Part): Touch {
    const { box2d } = this.world;
    contact.GetWorldManifold(this.#manifold);
    const { pointCount } = uncached(box2d, contact.GetManifold());
    const normal = uncached(box2d, this.#manifold.normal);
    const first = uncached(box2d, this.#manifold.get_points(0));
    const last = uncached(box2d, this.#manifold.get_points(pointCount - 1));
    const x = ((first.x + last.x) / 2) * PIXELS_PER_METER;
    const y = ((first.y + last.y) / 2) * PIXELS_PER_METER;
    return { a, b, x, y, normalX: normal.x, normalY: normal.y };
  }

  #partsOf(contact: Box2D.b2Contact): Part[] {
    const { box2d } = this.world;
    return [contact.GetFixtureA(), contact.GetFixtureB()].map(
      (fixture) => this.world.shapeAt(box2d.getPointer(uncached(box2d, fixture))).part,
    );
  }
}

function flipped(touch: Touch): Touch {
  return { ...touch, a: touch.b, b: touch.a, normalX: -touch.normalX, normalY: -touch.normalY };
}

function sameSurface(first: Touch, second: Touch): boolean {
  const agreement = first.normalX * second.normalX + first.normalY * second.normalY;
  return first.a === second.a && first.b === second.b && agreement > SAME_SURFACE;
}

function count(a: Part, b: Part, change: number): number {
  const total = (a.touching.get(b) ?? 0) + change;
  if (total > 0) {
    a.touching.set(b, total);
    b.touching.set(a, total);
  } else {
    a.touching.delete(b);
    b.touching.delete(a);
  }
  return total;
}
