import type { Hasher } from '../core/hash';
import type { Body } from './body';
import { PIXELS_PER_METER, type Box2DModule } from './box2d';
import { Contacts } from './contacts';
import { TagTable } from './tags';

const DEFAULT_GRAVITY = 640;
const VELOCITY_ITERATIONS = 8;
const POSITION_ITERATIONS = 3;

/** A Box2D world and its bodies. */
export class World {
  readonly native: Box2D.b2World;
  readonly tags = new TagTable();
  readonly contacts: Contacts;
  readonly #bodies = new Set<Body>();
  readonly #bodyOfFixture = new Map<number, Body>();
  readonly #filter: Box2D.JSContactFilter;
  readonly #scratch: Box2D.b2Vec2[];
  #gravity = { x: 0, y: DEFAULT_GRAVITY };
  #wakeEveryone = false;

  constructor(readonly box2d: Box2DModule) {
    this.#scratch = [new box2d.b2Vec2(0, 0), new box2d.b2Vec2(0, 0)];
    this.native = new box2d.b2World(this.vector(0, DEFAULT_GRAVITY));
    this.contacts = new Contacts(box2d, this.#bodyOfFixture);
    const tagOf = (fixture: number): number => this.#bodyOfFixture.get(fixture)!.tagIndex;
    this.#filter = Object.assign(new box2d.JSContactFilter(), {
      ShouldCollide: (a: number, b: number) => this.tags.collides(tagOf(a), tagOf(b)),
    });
    this.native.SetContactFilter(this.#filter);
    this.native.SetContactListener(this.contacts.listener);
  }

  /** Pixels as metres, in a vector that the next call for the same slot overwrites. */
  vector(x: number, y: number, slot: 0 | 1 = 0): Box2D.b2Vec2 {
    const vector = this.#scratch[slot];
    vector.Set(x / PIXELS_PER_METER, y / PIXELS_PER_METER);
    return vector;
  }

  add(body: Body): void {
    this.#bodies.add(body);
    for (const fixture of body.fixtures) {
      this.#bodyOfFixture.set(this.box2d.getPointer(fixture), body);
    }
    if (body.collider.bodyType === 'static') this.noteStaticChange();
  }

  remove(body: Body): void {
    this.native.DestroyBody(body.native);
    this.#bodies.delete(body);
    for (const fixture of body.fixtures) this.#bodyOfFixture.delete(this.box2d.getPointer(fixture));
  }

  /** Box2D never tests a static body against a sleeping one, so a wall could appear inside it unseen. */
  noteStaticChange(): void {
    this.#wakeEveryone = true;
  }

  setGravity(x: number, y: number): void {
    if (x === this.#gravity.x && y === this.#gravity.y) return;
    this.#gravity = { x, y };
    this.native.SetGravity(this.vector(x, y));
    this.#wakeEveryone = true;
  }

  setCollides(a: number, b: number, enabled: boolean): void {
    if (this.tags.collides(a, b) === enabled) return;
    this.tags.setCollides(a, b, enabled);
    for (const body of this.#bodies) {
      if (body.tagIndex !== a && body.tagIndex !== b) continue;
      for (const fixture of body.fixtures) fixture.Refilter();
      body.wake();
    }
  }

  step(dt: number): void {
    for (const body of this.#bodies) body.followOwner();
    if (this.#wakeEveryone) for (const body of this.#bodies) body.native.SetAwake(true);
    this.#wakeEveryone = false;
    this.contacts.record(() => this.native.Step(dt, VELOCITY_ITERATIONS, POSITION_ITERATIONS));
    for (const body of this.#bodies) body.moveOwner();
  }

  hashInto(hasher: Hasher): void {
    hasher.number(this.#bodies.size);
    for (const body of this.#bodies) body.hashInto(hasher);
  }

  dispose(): void {
    for (const made of [this.native, this.#filter, ...this.#scratch]) this.box2d.destroy(made);
    this.contacts.dispose();
  }
}
