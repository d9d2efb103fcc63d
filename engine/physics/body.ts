import { checkNumbers } from '../core/check';
import type { GameObject } from '../core/game-object';
import type { Hasher } from '../core/hash';
import type { Vec2 } from '../math/vector';
import { PIXELS_PER_METER, uncached } from './box2d';
import type { Collider } from './collider';
import { createFixture, type Material } from './fixtures';
import type { Piece } from './shapes';
import type { World } from './world';

/** `'static'` never moves by itself, `'kinematic'` moves at its velocity and nothing pushes it, `'dynamic'` obeys forces. */
export type BodyType = 'static' | 'kinematic' | 'dynamic';

/** In the order of Box2D's `b2BodyType`. */
export const BODY_TYPES: readonly BodyType[] = ['static', 'kinematic', 'dynamic'];

/** A collider's presence in Box2D, kept in step with the position of the object that owns it. */
export class Body {
  readonly native: Box2D.b2Body;
  readonly fixtures: Box2D.b2Fixture[];
  /** How many fixture contacts it has with each body that it touches. */
  readonly touching = new Map<Body, number>();
  // Views into the body's own memory, so they stay current.
  readonly #position: Box2D.b2Vec2;
  readonly #velocity: Box2D.b2Vec2;
  // Where the owner was last known to be. Any other value means that the script moved it.
  #x: number;
  #y: number;

  constructor(
    readonly world: World,
    readonly collider: Collider,
    readonly owner: GameObject,
    readonly tagIndex: number,
    private readonly pieces: readonly Piece[],
    material: Material,
  ) {
    const { box2d } = world;
    this.#checkOwner();
    this.#x = owner.x;
    this.#y = owner.y;
    const definition = new box2d.b2BodyDef();
    definition.type = BODY_TYPES.indexOf(collider.bodyType);
    definition.position = world.vector(owner.x, owner.y);
    this.native = uncached(box2d, world.native.CreateBody(definition));
    box2d.destroy(definition);
    this.fixtures = pieces.map((piece) => createFixture(box2d, this.native, piece, material));
    this.#position = uncached(box2d, this.native.GetPosition());
    this.#velocity = uncached(box2d, this.native.GetLinearVelocity());
  }

  get velocity(): Vec2 {
    return { x: this.#velocity.x * PIXELS_PER_METER, y: this.#velocity.y * PIXELS_PER_METER };
  }

  setMaterial({ friction, restitution, density }: Material): void {
    const { box2d } = this.world;
    this.fixtures.forEach((fixture, i) => {
      fixture.SetFriction(friction);
      fixture.SetRestitution(restitution);
      fixture.SetDensity(density * this.pieces[i].weight);
    });
    this.native.ResetMassData();
    // A contact mixes its two materials once, when it starts.
    let edge = uncached(box2d, this.native.GetContactList());
    for (; box2d.getPointer(edge) !== 0; edge = uncached(box2d, edge.next)) {
      const contact = uncached(box2d, edge.contact);
      contact.ResetFriction();
      contact.ResetRestitution();
    }
  }

  setAngle(angle: number): void {
    this.#place(this.#position, angle);
  }

  /** Wakes it and whatever rests on it, since Box2D does not check the contacts of sleepers. */
  wake(): void {
    this.native.SetAwake(true);
    for (const other of this.touching.keys()) other.native.SetAwake(true);
  }

  followOwner(): void {
    const { x, y } = this.owner;
    if (x === this.#x && y === this.#y) return;
    this.#checkOwner();
    this.#x = x;
    this.#y = y;
    this.#place(this.world.vector(x, y), this.native.GetAngle());
  }

  moveOwner(): void {
    if (this.collider.bodyType === 'static') return;
    this.owner.x = this.#x = this.#position.x * PIXELS_PER_METER;
    this.owner.y = this.#y = this.#position.y * PIXELS_PER_METER;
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

  #place(position: Box2D.b2Vec2, angle: number): void {
    this.native.SetTransform(position, angle);
    this.wake();
    if (this.collider.bodyType === 'static') this.world.noteStaticChange();
  }

  #checkOwner(): void {
    const { x, y } = this.owner;
    if (!Number.isFinite(x + y)) {
      checkNumbers(
        `The ${this.owner.constructor.name} with a '${this.collider.physicsTag}' collider`,
        { x, y },
      );
    }
  }
}
