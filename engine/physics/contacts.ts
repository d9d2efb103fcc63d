import type { Body } from './body';
import { PIXELS_PER_METER, uncached, type Box2DModule } from './box2d';

export interface Parting {
  a: Body;
  b: Body;
}

export interface Meeting extends Parting {
  x: number;
  y: number;
  normalX: number;
  normalY: number;
}

/**
 * Records which bodies met and parted in a step. Box2D reports each pair of fixtures, and of chain
 * edges; a pair of bodies meets with the first of those and parts with the last.
 */
export class Contacts {
  readonly listener: Box2D.JSContactListener;
  meetings: Meeting[] = [];
  partings: Parting[] = [];
  readonly #manifold: Box2D.b2WorldManifold;
  /** Pairs that were touching when the step began, and have since lost their last contact. */
  readonly #loose = new Map<Body, Set<Body>>();

  constructor(
    private readonly box2d: Box2DModule,
    private readonly bodyOfFixture: ReadonlyMap<number, Body>,
  ) {
    this.#manifold = new box2d.b2WorldManifold();
    this.listener = Object.assign(new box2d.JSContactListener(), {
      BeginContact: (pointer: number) => this.#begin(pointer),
      EndContact: (pointer: number) => this.#end(pointer),
      PreSolve() {},
      PostSolve() {},
    });
  }

  /** Collects the events of one physics step. */
  record(step: () => void): void {
    this.meetings = [];
    this.partings = [];
    step();
    for (const [a, others] of this.#loose) for (const b of others) this.partings.push({ a, b });
    this.#loose.clear();
  }

  dispose(): void {
    this.box2d.destroy(this.listener);
    this.box2d.destroy(this.#manifold);
  }

  #begin(pointer: number): void {
    const { box2d } = this;
    const contact = uncached(box2d, box2d.wrapPointer(pointer, box2d.b2Contact));
    const [a, b] = this.#bodiesOf(contact);
    if (count(a, b, 1) > 1) return;
    // Sliding from one edge of a chain to the next is no new meeting.
    if (this.#loose.get(a)?.delete(b) || this.#loose.get(b)?.delete(a)) return;

    contact.GetWorldManifold(this.#manifold);
    const { pointCount } = uncached(box2d, contact.GetManifold());
    const normal = uncached(box2d, this.#manifold.normal);
    const first = uncached(box2d, this.#manifold.get_points(0));
    const last = uncached(box2d, this.#manifold.get_points(pointCount - 1));
    const x = ((first.x + last.x) / 2) * PIXELS_PER_METER;
    const y = ((first.y + last.y) / 2) * PIXELS_PER_METER;
    this.meetings.push({ a, b, x, y, normalX: normal.x, normalY: normal.y });
  }

  #end(pointer: number): void {
    const { box2d } = this;
    const [a, b] = this.#bodiesOf(uncached(box2d, box2d.wrapPointer(pointer, box2d.b2Contact)));
    if (count(a, b, -1) > 0 || a.collider.dead || b.collider.dead) return;
    this.#loose.set(a, (this.#loose.get(a) ?? new Set<Body>()).add(b));
  }

  #bodiesOf(contact: Box2D.b2Contact): Body[] {
    const { box2d } = this;
    return [contact.GetFixtureA(), contact.GetFixtureB()].map((fixture) =>
      this.bodyOfFixture.get(box2d.getPointer(uncached(box2d, fixture)))!,
    );
  }
}

function count(a: Body, b: Body, change: number): number {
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
