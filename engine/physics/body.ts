import { checkNumbers } from '../core/check';
import type { GameObject } from '../core/game-object';
import type { Hasher } from '../core/hash';
import type { Vec2 } from '../math/vector';
import { PIXELS_PER_METER, uncached } from './box2d';
import { createFixture } from './fixtures';
import type { Tie } from './joints/tie';
import { Part } from './part';
import { FALLBACK_MASS, type Rig } from './rig';
import type { Shape } from './shape';
import type { World } from './world';

/** `'static'` never moves by itself, `'kinematic'` moves at its velocity and nothing pushes it, `'dynamic'` obeys forces. */
export type BodyType = 'static' | 'kinematic' | 'dynamic';

/** In the order of Box2D's `b2BodyType`. */
export const BODY_TYPES: readonly BodyType[] = ['static', 'kinematic', 'dynamic'];

/** A collider's presence in Box2D, kept in step with the position of the object that owns it. */
export class Body {
  readonly native: Box2D.b2Body;
  /** Rises in the order that bodies join the world. */
  readonly id: number;
  readonly parts: Part[] = [];
  readonly ties = new Set<Tie>();
  type: BodyType;
  // Views into the body's own memory, so they stay current.
  readonly #position: Box2D.b2Vec2;
  readonly #velocity: Box2D.b2Vec2;
  /** The position's index among the heap's floats. */
  readonly #positionAt: number;
  // Where the owner was last known to be. Any other value means that the script moved it.
  #x = 0;
  #y = 0;

  constructor(
    readonly world: World,
    readonly rig: Rig,
    readonly owner: GameObject,
  ) {
    const { box2d } = world;
    this.type = rig.collider.bodyType;
    this.#checkOwner();
    this.#x = owner.x;
    this.#y = owner.y;
    const definition = new box2d.b2BodyDef();
    definition.type = BODY_TYPES.indexOf(this.type);
    definition.position = world.vector(owner.x, owner.y);
    this.native = uncached(box2d, world.native.CreateBody(definition));
    box2d.destroy(definition);
    this.#position = uncached(box2d, this.native.GetPosition());
    this.#velocity = uncached(box2d, this.native.GetLinearVelocity());
    this.#positionAt = box2d.getPointer(this.#position) / 4;
    this.id = world.add(this);
    for (const shape of rig.shapes) this.#attach(shape);
    this.afterMassReset();
  }

  get velocity(): Vec2 {
    return { x: this.#velocity.x * PIXELS_PER_METER, y: this.#velocity.y * PIXELS_PER_METER };
  }

  addShape(shape: Shape): void {
    this.#attach(shape);
    this.#resetMass();
    this.wake();
  }

  removeShape(shape: Shape): void {
    this.wake();
    for (const fixture of shape.fixtures) this.native.DestroyFixture(fixture);
    this.world.forgetShape(shape);
    shape.part.shapes.splice(shape.part.shapes.indexOf(shape), 1);
    this.afterMassReset();
  }

  destroy(): void {
    for (const tie of this.ties) tie.detach();
    this.world.native.DestroyBody(this.native);
    for (const shape of this.rig.shapes) this.world.forgetShape(shape);
    this.world.remove(this);
  }

  refreshMaterials(): void {
    for (const { fixtures, pieces, material } of this.rig.shapes) {
      fixtures.forEach((fixture, i) => {
        fixture.SetFriction(material.friction);
        fixture.SetRestitution(material.restitution);
        fixture.SetDensity(material.density * pieces[i].weight);
      });
    }
    this.#resetMass();
    // A contact mixes its two materials once, when it starts.
    for (const contact of this.nativeContacts()) {
      contact.ResetFriction();
      contact.ResetRestitution();
    }
  }

  /** Has Box2D ask again what it collides with. */
  refilter(): void {
    for (const { fixtures } of this.rig.shapes) for (const fixture of fixtures) fixture.Refilter();
    this.wake();
  }

  /** Like {@link refilter}, for a change that the bodies round it have not heard of. */
  refilterAlone(): void {
    this.refilter();
    if (this.type === 'static') this.world.noteStaticChange();
  }

  /** Box2D derives the mass afresh on many occasions, and so forgets what was laid over it. */
  afterMassReset(): void {
    const { native, world } = this;
    const center = this.rig.centerOfMass;
    const mass = native.GetMass();
    if (this.type === 'dynamic' && (center || mass === 0)) {
      const natural = uncached(world.box2d, native.GetLocalCenter());
      const inertia = native.GetInertia() - mass * natural.LengthSquared();
      const wanted = world.vector(center?.x ?? 0, center?.y ?? 0);
      const data = new world.box2d.b2MassData();
      data.mass = mass || FALLBACK_MASS;
      data.center = wanted;
      data.I = inertia > 0 ? inertia + mass * wanted.LengthSquared() : 0;
      native.SetMassData(data);
      world.box2d.destroy(data);
    }
    for (const tie of this.ties) tie.tune();
  }

  *nativeContacts(): Generator<Box2D.b2Contact> {
    const { box2d } = this.world;
    let edge = uncached(box2d, this.native.GetContactList());
    for (; box2d.getPointer(edge) !== 0; edge = uncached(box2d, edge.next)) {
      yield uncached(box2d, edge.contact);
    }
  }

  setType(type: BodyType): void {
    this.type = type;
    this.wake();
    this.native.SetType(BODY_TYPES.indexOf(type));
    this.afterMassReset();
    this.world.noteStaticChange();
  }

  setCenterOfMass(): void {
    this.#resetMass();
    this.wake();
  }

  setAngle(angle: number): void {
    this.#place(this.#position, angle);
  }

  /** Wakes it and whatever rests on it, since Box2D does not check the contacts of sleepers. */
  wake(): void {
    this.native.SetAwake(true);
    for (const { touching } of this.parts) {
      for (const other of touching.keys()) other.body.native.SetAwake(true);
    }
  }

  followOwner(): void {
    const { x, y } = this.owner;
    if (x === this.#x && y === this.#y) return;
    this.#checkOwner();
    this.#x = x;
    this.#y = y;
    this.#place(this.world.vector(x, y), this.native.GetAngle());
  }

  moveOwner(heap: Float32Array): void {
    if (this.type === 'static') return;
    this.owner.x = this.#x = heap[this.#positionAt] * PIXELS_PER_METER;
    this.owner.y = this.#y = heap[this.#positionAt + 1] * PIXELS_PER_METER;
    if (Number.isFinite(this.#x + this.#y)) return;
    throw new RangeError(
      `${this.#description} flew off to infinity. Look for a huge position, speed or force, or for joints that fight each other`,
    );
  }

  hashInto(hasher: Hasher): void {
    const { native, velocity } = this;
    hasher.number(this.#position.x * PIXELS_PER_METER);
    hasher.number(this.#position.y * PIXELS_PER_METER);
    hasher.number(native.GetAngle());
    hasher.number(velocity.x);
    hasher.number(velocity.y);
    hasher.number(native.GetAngularVelocity());
  }

  #attach(shape: Shape): void {
    const { world, native } = this;
    let part = this.parts.find(({ tag }) => tag === shape.tag);
    if (!part) {
      this.parts.push((part = new Part(this, shape.tag, shape.tagIndex)));
      world.roster.add(part);
    }
    part.shapes.push(shape);
    shape.part = part;
    shape.fixtures = shape.pieces.map((piece) =>
      createFixture(world.box2d, native, piece, shape.material),
    );
    world.noteShape(shape);
    if (this.type === 'static') world.noteStaticChange();
  }

  #resetMass(): void {
    this.native.ResetMassData();
    this.afterMassReset();
  }

  #place(position: Box2D.b2Vec2, angle: number): void {
    this.native.SetTransform(position, angle);
    this.wake();
    if (this.type === 'static') this.world.noteStaticChange();
  }

  get #description(): string {
    return `The ${this.owner.constructor.name} with a '${this.rig.collider.physicsTag}' collider`;
  }

  #checkOwner(): void {
    const { x, y } = this.owner;
    if (!Number.isFinite(x + y)) checkNumbers(this.#description, { x, y });
  }
}
