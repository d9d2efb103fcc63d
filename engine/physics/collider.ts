import {
  checkAtLeast,
  checkChoice,
  checkNumber,
  checkNumbers,
  checkOptions,
  checkPositive,
  reject,
} from '../core/check';
import { GameObject } from '../core/game-object';
import { onJoin, onLeave } from '../core/internal';
import type { Selected, Selector } from '../core/selector';
import type { Vec2 } from '../math/vector';
import { BODY_TYPES, type BodyType } from './body';
import type { BodyShape, ShapeOptions } from './body-shape';
import { contactsOf, overlapsOf, type CollisionEvent } from './events';
import type { Material } from './fixtures';
import { NO_SHAPE, Rig, rig } from './rig';
import type { Shape } from './shape';
import { centroid, type ColliderShape } from './shapes';
import { Steering } from './steering/steering';

/** How a collider starts. All but the name and the offsets can be changed later by a setter. */
export interface ColliderOptions {
  /** A name in the object tree. @defaultValue none */
  name?: string;
  /** Pixels from the parent's position to the shape's centre. @defaultValue 0 */
  offsetX?: number;
  /** Pixels from the parent's position to the shape's centre. @defaultValue 0 */
  offsetY?: number;
  /** The body's angle, in radians. @defaultValue 0 */
  angle?: number;
  /** Whether the shape only overlaps the tags that it would collide with. @defaultValue false */
  sensor?: boolean;
  /** How much it grips: 0 is ice, and 1 is rubber. @defaultValue 0.6 */
  friction?: number;
  /** The share of speed kept in a bounce, from 0 to 1. @defaultValue 0 */
  restitution?: number;
  /** Mass for each square metre, which is 64 by 64 pixels. @defaultValue 1 */
  density?: number;
  /** Drag on its velocity. 2 to 8 suits a floor seen from above. @defaultValue 0 */
  linearDamping?: number;
  /** Drag on its spin. @defaultValue 0 */
  angularDamping?: number;
  /** How strongly gravity pulls it: 0 floats. @defaultValue 1 */
  gravityScale?: number;
  /** Whether collisions and forces leave its angle alone. @defaultValue false */
  fixedRotation?: boolean;
  /** Whether to keep it from passing through other dynamic bodies at speed. @defaultValue false */
  bullet?: boolean;
  /** Colliders that share a group other than 0 ignore each other. @defaultValue 0 */
  filterGroup?: number;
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
  filterGroup: 'setFilterGroup',
} as const;
const OPTIONS = ['name', 'offsetX', 'offsetY', 'sensor', ...Object.keys(SETTERS)];
const SHAPE_OPTIONS = [
  'offsetX',
  'offsetY',
  'angle',
  'sensor',
  'friction',
  'restitution',
  'density',
];

/**
 * Gives its parent a physics body, which takes part while the collider is in the tree. The body is
 * placed at the parent. From then on each follows the other: set the parent's `x` or `y` to move it.
 * Whatever is set before it joins the tree applies when it does.
 */
export class Collider extends GameObject {
  /** The tag of the shape that it was made with, which decides what that interacts with. */
  readonly physicsTag: string;
  /** Whether it is static, kinematic or dynamic. */
  readonly bodyType: BodyType;
  /** @internal */
  readonly [rig]: Rig = new Rig(this);
  #steering: Steering | undefined;

  /** `tag` must have been declared on `an.physics`. A chain cannot be `'dynamic'`. */
  constructor(
    tag: string,
    bodyType: BodyType,
    shape: ColliderShape,
    options: ColliderOptions = {},
  ) {
    checkOptions('Collider', options, OPTIONS);
    super({ name: options.name });
    const { offsetX, offsetY, sensor } = options;
    checkChoice('Collider', 'the body type', bodyType, BODY_TYPES);
    this.physicsTag = tag;
    this.bodyType = bodyType;
    if (shape !== NO_SHAPE)
      this[rig].addShape('Collider', tag, shape, { offsetX, offsetY, sensor, density: 1 });
    for (const option of Object.keys(SETTERS) as (keyof typeof SETTERS)[]) {
      if (options[option] !== undefined) this[SETTERS[option]](options[option] as never);
    }
  }

  /** Seek, flee, wander, flock and the other behaviours, for a dynamic collider. */
  get steering(): Steering {
    return (this.#steering ??= new Steering(this));
  }

  /** Gives the body one more shape, with a tag of its own. It adds to the mass unless it is a sensor. */
  addShape(tag: string, shape: ColliderShape, options: ShapeOptions = {}): BodyShape {
    checkOptions('addShape', options, SHAPE_OPTIONS);
    return this[rig].addShape('addShape', tag, shape, options).handle;
  }

  /** Its shapes, oldest first. */
  getShapes(): BodyShape[] {
    this[rig].live('getShapes');
    return this[rig].shapes.map(({ handle }) => handle);
  }

  /**
   * What it was pressed against after the last step, one entry for each surface. The normal points
   * from this collider to `b`, so ground has a `normalY` near 1.
   */
  getContacts<S extends Selector>(
    selector: S | readonly S[],
  ): CollisionEvent<GameObject, Selected<S>>[] {
    return contactsOf('getContacts', this[rig].live('getContacts'), selector);
  }

  /** The living objects that it sensed in the last step, each listed once. */
  getOverlaps<S extends Selector>(selector: S | readonly S[]): Selected<S>[] {
    return overlapsOf('getOverlaps', this[rig].live('getOverlaps'), selector);
  }

  /** Makes it static, kinematic or dynamic. Becoming static stops it. */
  setBodyType(bodyType: BodyType): void {
    const body = this[rig].live('setBodyType');
    checkChoice('setBodyType', 'the body type', bodyType, BODY_TYPES);
    if (bodyType === this.bodyType) return;
    this[rig].checkType('setBodyType', bodyType);
    (this as { bodyType: BodyType }).bodyType = bodyType;
    body?.setType(bodyType);
  }

  /** Colliders that share a whole number other than 0 neither collide with nor sense each other. */
  setFilterGroup(group: number): void {
    const body = this[rig].live('setFilterGroup');
    if (!Number.isInteger(group)) reject('setFilterGroup', 'group', 'a whole number', group);
    if (group === this[rig].filterGroup) return;
    this[rig].filterGroup = group;
    body?.refilterAlone();
  }

  /** Where the body is, in pixels: the same as the parent's `x` and `y`. */
  getPosition(): Vec2 {
    const { x, y } = this[rig].owner('getPosition');
    return { x, y };
  }

  /** Moves the body and its parent at once, keeping its velocity. */
  setPosition(x: number, y: number): void {
    if (!Number.isFinite(x + y)) checkNumbers('setPosition', { x, y });
    this[rig].owner('setPosition').set({ x, y });
    this[rig].body?.followOwner();
  }

  /** Radians, clockwise. */
  getAngle(): number {
    return this[rig].live('getAngle')?.native.GetAngle() ?? this[rig].start.angle;
  }

  /** Turns the body at once to an angle in radians. */
  setAngle(angle: number): void {
    checkNumber('setAngle', 'angle', angle);
    this[rig].start.angle = angle;
    this[rig].change('setAngle', (body) => body.setAngle(angle));
  }

  /** Pixels a second. */
  getVelocity(): Vec2 {
    return this[rig].live('getVelocity')?.velocity ?? { ...this[rig].start.velocity };
  }

  /** Sets the velocity, in pixels a second. */
  setVelocity(x: number, y: number): void {
    this[rig].start.velocity = { x, y };
    this.#withVector('setVelocity', x, y, (native, vector) => native.SetLinearVelocity(vector));
  }

  /** Radians a second, clockwise. */
  getAngularVelocity(): number {
    return (
      this[rig].live('getAngularVelocity')?.native.GetAngularVelocity() ?? this[rig].start.spin
    );
  }

  /** Sets the spin, in radians a second. */
  setAngularVelocity(spin: number): void {
    checkNumber('setAngularVelocity', 'spin', spin);
    this[rig].start.spin = spin;
    this[rig].change('setAngularVelocity', ({ native }) => native.SetAngularVelocity(spin));
  }

  /** How much its first shape grips. */
  getFriction(): number {
    return this.#materialValue('getFriction', 'friction');
  }

  /** Sets how much all its shapes grip: 0 is ice, and 1 is rubber. */
  setFriction(friction: number): void {
    this.#setMaterial('setFriction', 'friction', friction);
  }

  /** How much its first shape bounces. */
  getRestitution(): number {
    return this.#materialValue('getRestitution', 'restitution');
  }

  /** Sets the share of speed kept in a bounce, from 0 to 1. Of two bodies, the bouncier counts. */
  setRestitution(restitution: number): void {
    this.#setMaterial('setRestitution', 'restitution', restitution);
  }

  /** Its first shape's mass for each square metre, which is 64 by 64 pixels. */
  getDensity(): number {
    return this.#materialValue('getDensity', 'density');
  }

  /** Sets the mass for each square metre, which is 64 by 64 pixels. Weightless sensors stay so. */
  setDensity(density: number): void {
    if (this.bodyType === 'dynamic')
      checkPositive('setDensity', "a dynamic body's density", density);
    this.#setMaterial('setDensity', 'density', density);
  }

  /**
   * Area times density, over all its shapes: about 0.02 for a 14×6 box. It is 0 unless the body is
   * dynamic, and 1 for a dynamic body none of whose shapes weighs anything.
   */
  getMass(): number {
    this[rig].live('getMass');
    return this[rig].mass;
  }

  /** The point that it balances and spins on, in pixels from the parent, before the body turns. */
  getCenterOfMass(): Vec2 {
    this[rig].live('getCenterOfMass');
    return { ...(this[rig].centerOfMass ?? centroid(this[rig].shapes)) };
  }

  /** Fixes its centre of mass, in pixels from the parent, before the body turns. A low one rights it. */
  setCenterOfMass(x: number, y: number): void {
    const body = this[rig].live('setCenterOfMass');
    checkNumbers('setCenterOfMass', { x, y });
    this[rig].centerOfMass = { x, y };
    body?.setCenterOfMass();
  }

  /** Sets the drag on its velocity. 0 is none; at 1 it loses about two thirds in a second. */
  setLinearDamping(damping: number): void {
    checkAtLeast('setLinearDamping', 'damping', damping, 0);
    this[rig].change('setLinearDamping', ({ native }) => native.SetLinearDamping(damping));
  }

  /** Sets the drag on its spin. */
  setAngularDamping(damping: number): void {
    checkAtLeast('setAngularDamping', 'damping', damping, 0);
    this[rig].change('setAngularDamping', ({ native }) => native.SetAngularDamping(damping));
  }

  /** Sets how strongly gravity pulls it: 0 floats, and 1 is normal. */
  setGravityScale(scale: number): void {
    checkNumber('setGravityScale', 'scale', scale);
    this[rig].change('setGravityScale', (body) => {
      body.native.SetGravityScale(scale);
      body.wake();
    });
  }

  /** Stops collisions and forces from turning it. */
  setFixedRotation(fixed: boolean): void {
    this[rig].change('setFixedRotation', (body) => {
      if (body.native.IsFixedRotation() === fixed) return;
      body.native.SetFixedRotation(fixed);
      body.afterMassReset();
    });
  }

  /** Keeps a fast body from passing through other dynamic bodies. Speed takes none through static ones. */
  setBullet(bullet: boolean): void {
    this[rig].change('setBullet', ({ native }) => native.SetBullet(bullet));
  }

  /** False once it has come to rest and stopped being simulated. */
  isAwake(): boolean {
    return this[rig].live('isAwake')?.native.IsAwake() ?? this.bodyType !== 'static';
  }

  /** Wakes it, or stops it and puts it to sleep. */
  setAwake(awake: boolean): void {
    this[rig].change('setAwake', ({ native }) => native.SetAwake(awake));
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
    this[rig].change('applyTorque', ({ native }) => native.ApplyTorque(torque, true));
  }

  /** Kicks it into a clockwise spin, in newton metre seconds. */
  applyAngularImpulse(impulse: number): void {
    checkNumber('applyAngularImpulse', 'impulse', impulse);
    this[rig].change('applyAngularImpulse', ({ native }) =>
      native.ApplyAngularImpulse(impulse, true),
    );
  }

  /** @internal */
  [onJoin](): void {
    this[rig].join();
  }

  /** @internal */
  [onLeave](): void {
    this[rig].leave();
  }

  #withVector(
    call: string,
    x: number,
    y: number,
    use: (native: Box2D.b2Body, vector: Box2D.b2Vec2) => void,
  ): void {
    if (!Number.isFinite(x + y)) checkNumbers(call, { x, y });
    this[rig].change(call, ({ native, world }) => use(native, world.vector(x, y)));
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
    this[rig].change(call, (body) => {
      body.followOwner();
      body.native[method](body.world.vector(x, y), body.world.vector(pointX, pointY, 1), true);
    });
  }

  #materialValue(call: string, property: keyof Material): number {
    this[rig].live(call);
    return (this[rig].shapes[0] ?? this[rig]).material[property];
  }

  #setMaterial(call: string, property: keyof Material, value: number): void {
    const weightless = ({ sensor, material }: Shape): boolean => sensor && material.density === 0;
    const shapes = this[rig].shapes.filter((shape) => property !== 'density' || !weightless(shape));
    this[rig].setMaterial(call, shapes, property, value);
    this[rig].material[property] = value;
  }
}
