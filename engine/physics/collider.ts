import {
  checkAtLeast,
  checkChoice,
  checkNumber,
  checkNumbers,
  checkOptions,
  checkPositive,
} from '../core/check';
import { an } from '../core/current';
import { GameObject } from '../core/game-object';
import { internal, onJoin, onLeave } from '../core/internal';
import type { Vec2 } from '../math/vector';
import { Body, BODY_TYPES, type BodyType } from './body';
import { PIXELS_PER_METER } from './box2d';
import type { Material } from './fixtures';
import { toPieces, weightedArea, type ColliderShape, type Piece } from './shapes';

/** How a collider starts. All but the offsets can be changed later by the setter of the same name. */
export interface ColliderOptions {
  /** A name in the object tree. */
  name?: string;
  /** Pixels from the parent's position to the shape's centre. @defaultValue 0 */
  offsetX?: number;
  /** Pixels from the parent's position to the shape's centre. @defaultValue 0 */
  offsetY?: number;
  /** @defaultValue 0 */
  angle?: number;
  /** @defaultValue 0.6 */
  friction?: number;
  /** @defaultValue 0 */
  restitution?: number;
  /** @defaultValue 1 */
  density?: number;
  /** @defaultValue 0 */
  linearDamping?: number;
  /** @defaultValue 0 */
  angularDamping?: number;
  /** @defaultValue 1 */
  gravityScale?: number;
  /** @defaultValue false */
  fixedRotation?: boolean;
  /** @defaultValue false */
  bullet?: boolean;
}

const SETTERS = {
  angle: 'setAngle',
  friction: 'setFriction',
  restitution: 'setRestitution',
  density: 'setDensity',
  linearDamping: 'setLinearDamping',
  angularDamping: 'setAngularDamping',
  gravityScale: 'setGravityScale',
  fixedRotation: 'setFixedRotation',
  bullet: 'setBullet',
} as const;
const OPTIONS = ['name', 'offsetX', 'offsetY', ...Object.keys(SETTERS)];

/**
 * Gives its parent a physics body, which takes part while the collider is in the tree. It starts
 * where the parent is, and writes the parent's `x` and `y` after each step; assigning those moves it.
 * Whatever is set before it joins the tree applies when it does.
 */
export class Collider extends GameObject {
  /** The tag that decides what it collides with. */
  readonly physicsTag: string;
  /** Whether it is static, kinematic or dynamic. */
  readonly bodyType: BodyType;
  readonly #tagIndex: number;
  readonly #pieces: Piece[];
  readonly #material: Material = { friction: 0.6, restitution: 0, density: 1 };
  /** What the getters report until there is a body. */
  readonly #start = { angle: 0, velocity: { x: 0, y: 0 }, spin: 0 };
  #waiting: ((body: Body) => void)[] = [];
  #body: Body | undefined;
  #destroyed = false;

  constructor(
    tag: string,
    bodyType: BodyType,
    shape: ColliderShape,
    options: ColliderOptions = {},
  ) {
    checkOptions('Collider', options, OPTIONS);
    super({ name: options.name });
    const { offsetX = 0, offsetY = 0 } = options;
    checkChoice('Collider', 'the body type', bodyType, BODY_TYPES);
    checkNumbers('Collider', { offsetX, offsetY });
    this.physicsTag = tag;
    this.bodyType = bodyType;
    this.#tagIndex = an.physics[internal].tags.indexOf('Collider', tag);
    this.#pieces = toPieces(shape, offsetX, offsetY);
    if (bodyType === 'dynamic' && 'chain' in shape) {
      throw new Error("Collider: a chain has no mass, so it cannot be 'dynamic'. Use a polygon");
    }
    for (const option of Object.keys(SETTERS) as (keyof typeof SETTERS)[]) {
      if (options[option] !== undefined) this[SETTERS[option]](options[option] as never);
    }
  }

  /** Where the body is, in pixels: the same as the parent's `x` and `y`. */
  getPosition(): Vec2 {
    const { x, y } = this.#owner('getPosition');
    return { x, y };
  }

  /** Moves the body and its parent at once, keeping its velocity. */
  setPosition(x: number, y: number): void {
    if (!Number.isFinite(x + y)) checkNumbers('setPosition', { x, y });
    this.#owner('setPosition').set({ x, y });
    this.#body?.followOwner();
  }

  /** Radians, clockwise. */
  getAngle(): number {
    return this.#live('getAngle')?.native.GetAngle() ?? this.#start.angle;
  }

  /** Turns the body at once to an angle in radians. */
  setAngle(angle: number): void {
    checkNumber('setAngle', 'angle', angle);
    this.#start.angle = angle;
    this.#change('setAngle', (body) => body.setAngle(angle));
  }

  /** Pixels a second. */
  getVelocity(): Vec2 {
    return this.#live('getVelocity')?.velocity ?? { ...this.#start.velocity };
  }

  /** Sets the velocity, in pixels a second. */
  setVelocity(x: number, y: number): void {
    this.#start.velocity = { x, y };
    this.#withVector('setVelocity', x, y, (native, vector) => native.SetLinearVelocity(vector));
  }

  /** Radians a second, clockwise. */
  getAngularVelocity(): number {
    return this.#live('getAngularVelocity')?.native.GetAngularVelocity() ?? this.#start.spin;
  }

  /** Sets the spin, in radians a second. */
  setAngularVelocity(spin: number): void {
    checkNumber('setAngularVelocity', 'spin', spin);
    this.#start.spin = spin;
    this.#change('setAngularVelocity', ({ native }) => native.SetAngularVelocity(spin));
  }

  /** How much it grips. */
  getFriction(): number {
    return this.#materialValue('getFriction', 'friction');
  }

  /** Sets how much it grips: 0 is ice, and 1 is rubber. */
  setFriction(friction: number): void {
    this.#setMaterial('setFriction', 'friction', friction);
  }

  /** How much it bounces. */
  getRestitution(): number {
    return this.#materialValue('getRestitution', 'restitution');
  }

  /** Sets the share of speed kept in a bounce, from 0 to 1. Of two bodies, the bouncier counts. */
  setRestitution(restitution: number): void {
    this.#setMaterial('setRestitution', 'restitution', restitution);
  }

  /** Mass for each square metre, which is 64 by 64 pixels. */
  getDensity(): number {
    return this.#materialValue('getDensity', 'density');
  }

  /** Sets the mass for each square metre, which is 64 by 64 pixels. */
  setDensity(density: number): void {
    if (this.bodyType === 'dynamic')
      checkPositive('setDensity', "a dynamic body's density", density);
    this.#setMaterial('setDensity', 'density', density);
  }

  /** Area times density: about 0.02 for a 14×6 box. It is 0 unless the body is dynamic. */
  getMass(): number {
    const density = this.#materialValue('getMass', 'density');
    if (this.bodyType !== 'dynamic') return 0;
    const area = this.#pieces.reduce((sum, piece) => sum + weightedArea(piece), 0);
    return (area * density) / (PIXELS_PER_METER * PIXELS_PER_METER);
  }

  /** Sets the drag on its velocity. 0 is none; at 1 it loses about two thirds in a second. */
  setLinearDamping(damping: number): void {
    checkAtLeast('setLinearDamping', 'damping', damping, 0);
    this.#change('setLinearDamping', ({ native }) => native.SetLinearDamping(damping));
  }

  /** Sets the drag on its spin. */
  setAngularDamping(damping: number): void {
    checkAtLeast('setAngularDamping', 'damping', damping, 0);
    this.#change('setAngularDamping', ({ native }) => native.SetAngularDamping(damping));
  }

  /** Sets how strongly gravity pulls it: 0 floats, and 1 is normal. */
  setGravityScale(scale: number): void {
    checkNumber('setGravityScale', 'scale', scale);
    this.#change('setGravityScale', (body) => {
      body.native.SetGravityScale(scale);
      body.wake();
    });
  }

  /** Stops collisions and forces from turning it. */
  setFixedRotation(fixed: boolean): void {
    this.#change('setFixedRotation', ({ native }) => native.SetFixedRotation(fixed));
  }

  /** Keeps a fast body from passing through other dynamic bodies. None passes through static ones. */
  setBullet(bullet: boolean): void {
    this.#change('setBullet', ({ native }) => native.SetBullet(bullet));
  }

  /** False once it has come to rest and stopped being simulated. */
  isAwake(): boolean {
    return this.#live('isAwake')?.native.IsAwake() ?? this.bodyType !== 'static';
  }

  /** Wakes it, or stops it and puts it to sleep. */
  setAwake(awake: boolean): void {
    this.#change('setAwake', ({ native }) => native.SetAwake(awake));
  }

  /** Pushes for one tick. Force divided by mass is pixels a second squared. */
  applyForce(x: number, y: number): void {
    this.#withVector('applyForce', x, y, (native, force) => native.ApplyForceToCenter(force, true));
  }

  /** Like {@link applyForce} at a point in the world, so that it also turns the body. */
  applyForceAt(x: number, y: number, pointX: number, pointY: number): void {
    this.#atPoint('applyForceAt', 'ApplyForce', x, y, pointX, pointY);
  }

  /** Kicks it. Impulse divided by mass is the change of velocity, in pixels a second. */
  applyImpulse(x: number, y: number): void {
    this.#withVector('applyImpulse', x, y, (native, impulse) =>
      native.ApplyLinearImpulseToCenter(impulse, true),
    );
  }

  /** Like {@link applyImpulse} at a point in the world, so that it also turns the body. */
  applyImpulseAt(x: number, y: number, pointX: number, pointY: number): void {
    this.#atPoint('applyImpulseAt', 'ApplyLinearImpulse', x, y, pointX, pointY);
  }

  /** Twists it clockwise for one tick, in newton metres. */
  applyTorque(torque: number): void {
    checkNumber('applyTorque', 'torque', torque);
    this.#change('applyTorque', ({ native }) => native.ApplyTorque(torque, true));
  }

  /** Kicks it into a clockwise spin, in newton metre seconds. */
  applyAngularImpulse(impulse: number): void {
    checkNumber('applyAngularImpulse', 'impulse', impulse);
    this.#change('applyAngularImpulse', ({ native }) => native.ApplyAngularImpulse(impulse, true));
  }

  /** @internal */
  [onJoin](): void {
    const world = an.physics[internal];
    const owner = this.#owner('add');
    const moves = (other: GameObject): boolean =>
      other instanceof Collider && !other.dead && other.bodyType !== 'static';
    if (moves(this) && owner.children.some((other) => other !== this && moves(other))) {
      throw new Error(
        `add: this ${owner.constructor.name} has two colliders that would both move it. Give the '${this.physicsTag}' one an object of its own`,
      );
    }
    const body = new Body(world, this, owner, this.#tagIndex, this.#pieces, this.#material);
    world.add(body);
    this.#body = body;
    for (const change of this.#waiting) change(body);
    this.#waiting = [];
  }

  /** @internal */
  [onLeave](): void {
    this.#body?.world.remove(this.#body);
    this.#body = undefined;
    this.#destroyed = true;
  }

  /** The body, if the collider has joined the tree. */
  #live(call: string): Body | undefined {
    if (this.#destroyed) {
      throw new Error(`${call}: this '${this.physicsTag}' collider has been destroyed`);
    }
    return this.#body;
  }

  #owner(call: string): GameObject {
    this.#live(call);
    if (!this.parent) throw new Error(`${call}: add the collider to an object first`);
    return this.parent;
  }

  #change(call: string, change: (body: Body) => void): void {
    const body = this.#live(call);
    if (body) change(body);
    else this.#waiting.push(change);
  }

  #withVector(
    call: string,
    x: number,
    y: number,
    use: (native: Box2D.b2Body, vector: Box2D.b2Vec2) => void,
  ): void {
    if (!Number.isFinite(x + y)) checkNumbers(call, { x, y });
    this.#change(call, ({ native, world }) => use(native, world.vector(x, y)));
  }

  #atPoint(
    call: string,
    method: 'ApplyForce' | 'ApplyLinearImpulse',
    x: number,
    y: number,
    pointX: number,
    pointY: number,
  ): void {
    checkNumbers(call, { x, y, pointX, pointY });
    this.#change(call, (body) => {
      body.followOwner();
      body.native[method](body.world.vector(x, y), body.world.vector(pointX, pointY, 1), true);
    });
  }

  #materialValue(call: string, property: keyof Material): number {
    this.#live(call);
    return this.#material[property];
  }

  #setMaterial(call: string, property: keyof Material, value: number): void {
    checkAtLeast(call, property, value, 0);
    if (this.#materialValue(call, property) === value) return;
    this.#material[property] = value;
    this.#body?.setMaterial(this.#material);
  }
}
