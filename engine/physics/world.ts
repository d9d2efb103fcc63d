import type { Hasher } from '../core/hash';
import { TICK_SECONDS } from '../core/time';
import type { Body } from './body';
import { PIXELS_PER_METER, uncached, type Box2DModule } from './box2d';
import { Contacts } from './contacts';
import type { Tie } from './joints/tie';
import { Overlaps } from './overlaps';
import { Roster } from './roster';
import type { Shape } from './shape';
import { TagTable, type TagPair } from './tags';

const DEFAULT_GRAVITY = 640;
const VELOCITY_ITERATIONS = 8;
const POSITION_ITERATIONS = 3;
/** In seconds. Box2D divides by the step, in single precision. */
const SHORTEST_STEP = 1e-6;
/** Time that runs fast is taken in several steps, up to this many. */
const MAX_STEPS = 8;
/** Box2D scales the last step's impulses by the change in its length, which is safe only so far. */
const MAX_WARM_RATIO = 1.5;

/** A Box2D world and its bodies. */
export class World {
  readonly native: Box2D.b2World;
  readonly tags = new TagTable();
  readonly roster = new Roster(this.tags);
  readonly overlaps = new Overlaps(this);
  readonly contacts: Contacts;
  readonly bodies = new Set<Body>();
  readonly ties = new Set<Tie>();
  gravity = { x: 0, y: DEFAULT_GRAVITY };
  enabled = true;
  /** The seconds simulated in this tick. */
  elapsed = 0;
  #lastStep = TICK_SECONDS;
  readonly #shapeOfFixture = new Map<number, Shape>();
  readonly #filter: Box2D.JSContactFilter;
  readonly #scratch: Box2D.b2Vec2[];
  #ground: Box2D.b2Body | undefined;
  #bodiesMade = 0;
  #wakeEveryone = false;

  constructor(readonly box2d: Box2DModule) {
    this.#scratch = [new box2d.b2Vec2(0, 0), new box2d.b2Vec2(0, 0)];
    this.native = new box2d.b2World(this.vector(0, DEFAULT_GRAVITY));
    this.contacts = new Contacts(this);
    this.#filter = Object.assign(new box2d.JSContactFilter(), {
      ShouldCollide: (a: number, b: number) => this.#collide(this.shapeAt(a), this.shapeAt(b)),
    });
    this.native.SetContactFilter(this.#filter);
    this.native.SetContactListener(this.contacts.listener);
    this.native.SetAutoClearForces(false);
  }

  /** A body with no shape, for a joint that holds only one collider. */
  get ground(): Box2D.b2Body {
    if (!this.#ground) {
      const definition = new this.box2d.b2BodyDef();
      this.#ground = uncached(this.box2d, this.native.CreateBody(definition));
      this.box2d.destroy(definition);
    }
    return this.#ground;
  }

  /** Pixels as metres, in a vector that the next call for the same slot overwrites. */
  vector(x: number, y: number, slot: 0 | 1 = 0): Box2D.b2Vec2 {
    const vector = this.#scratch[slot];
    vector.Set(x / PIXELS_PER_METER, y / PIXELS_PER_METER);
    return vector;
  }

  /** Returns the body's id. */
  add(body: Body): number {
    this.bodies.add(body);
    return this.#bodiesMade++;
  }

  remove(body: Body): void {
    this.bodies.delete(body);
    for (const part of body.parts) {
      this.roster.remove(part);
      this.overlaps.forget(part);
    }
  }

  noteShape(shape: Shape): void {
    for (const fixture of shape.fixtures) {
      this.#shapeOfFixture.set(this.box2d.getPointer(fixture), shape);
    }
    this.overlaps.noteSensor(shape);
  }

  forgetShape(shape: Shape): void {
    for (const fixture of shape.fixtures)
      this.#shapeOfFixture.delete(this.box2d.getPointer(fixture));
    shape.fixtures = [];
    this.overlaps.noteSensor(shape, false);
  }

  shapeAt(fixture: number): Shape {
    return this.#shapeOfFixture.get(fixture)!;
  }

  /** Box2D never tests a static body against a sleeping one, so a wall could appear inside it unseen. */
  noteStaticChange(): void {
    this.#wakeEveryone = true;
  }

  setGravity(x: number, y: number): void {
    if (x === this.gravity.x && y === this.gravity.y) return;
    this.gravity = { x, y };
    this.native.SetGravity(this.vector(x, y));
    this.#wakeEveryone = true;
  }

  /** Changes a pair's settings, and applies that to the bodies that exist. */
  changePair(pair: TagPair, change: Partial<Pick<TagPair, 'collides' | 'hits'>>): void {
    const wasSolid = pair.solid;
    if (Object.assign(pair, change).solid === wasSolid) return;
    for (const body of this.bodies) {
      if (body.parts.some(({ tagIndex }) => tagIndex === pair.a || tagIndex === pair.b)) {
        body.refilter();
      }
    }
  }

  /** With no time to pass there are no events, and the last tick's forces are dropped unused. */
  step(dt: number): void {
    this.contacts.clearEvents();
    this.overlaps.clearEvents();
    this.roster.beginTick();
    for (const body of this.bodies) body.followOwner();
    this.elapsed = this.enabled && dt >= SHORTEST_STEP ? dt : 0;
    if (this.elapsed > 0) this.#advance(dt);
    this.native.ClearForces();
  }

  hashInto(hasher: Hasher): void {
    hasher.number(this.bodies.size);
    for (const body of this.bodies) body.hashInto(hasher);
  }

  dispose(): void {
    for (const made of [this.native, this.#filter, ...this.#scratch]) this.box2d.destroy(made);
    this.contacts.dispose();
  }

  #advance(dt: number): void {
    if (this.#wakeEveryone) for (const body of this.bodies) body.native.SetAwake(true);
    this.#wakeEveryone = false;
    const steps = Math.min(MAX_STEPS, Math.ceil(dt / TICK_SECONDS - 1e-9));
    for (let i = 0; i < steps; i++) {
      this.native.SetWarmStarting(dt / steps <= this.#lastStep * MAX_WARM_RATIO);
      this.#lastStep = dt / steps;
      this.native.Step(this.#lastStep, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    }
    for (const tie of this.ties) tie.noteStep(this.#lastStep);
    const heap = this.box2d.HEAPF32;
    for (const body of this.bodies) body.moveOwner(heap);
    this.contacts.afterStep();
    this.overlaps.afterStep();
  }

  #collide(a: Shape, b: Shape): boolean {
    if (a.sensor || b.sensor || !this.tags.pair(a.tagIndex, b.tagIndex)?.solid) return false;
    return !a.part.sharesGroupWith(b.part);
  }
}
