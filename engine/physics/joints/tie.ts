import { checkAtLeast, checkNumber, reject } from '../../core/check';
import type { Vec2 } from '../../math/vector';
import type { Body } from '../body';
import { uncached } from '../box2d';
import { Collider } from '../collider';
import { rig, type Rig } from '../rig';
import type { World } from '../world';
import type { Joint } from './joint';

/** The keys of a joint's {@link Tie}, and of what each kind of joint does for it. */
export const tie = Symbol('tie');
export const define = Symbol('define');
export const tune = Symbol('tune');

/** The state of a joint, which has a Box2D joint only while it and its colliders are in the tree. */
export class Tie {
  readonly rigs: Rig[];
  native: Box2D.b2Joint | undefined;
  /** Those of `rigs`, while there is a native joint. */
  bodies: Body[] = [];
  /** The length of the step that last solved it. A sleeping joint keeps that step's impulse. */
  solvedStep: number | undefined;
  #anchors: Vec2[] | undefined;
  #destroyed = false;

  /** `findAnchors` gives each collider's anchor in its own frame, as things stand when it is called. */
  constructor(
    readonly joint: Joint,
    private readonly kind: string,
    private readonly collideConnected: boolean,
    private readonly findAnchors: (call: string, rigs: Rig[]) => Vec2[],
  ) {
    for (const collider of joint.colliders) {
      if (!(collider instanceof Collider)) reject(kind, 'what it holds', 'a Collider', collider);
      collider[rig].live(kind);
    }
    this.rigs = joint.colliders.map((collider) => collider[rig]);
    if (this.rigs[0] === this.rigs[1]) throw new Error(`${kind}: needs two different colliders`);
  }

  get world(): World {
    return this.bodies[0].world;
  }

  check(call: string): void {
    if (this.#destroyed) throw new Error(`${call}: this ${this.kind} has been destroyed`);
  }

  localAnchors(call: string): Vec2[] {
    this.check(call);
    return this.#anchors ?? this.findAnchors(call, this.rigs);
  }

  worldAnchors(call: string): Vec2[] {
    return this.localAnchors(call).map((anchor, i) => this.rigs[i].toWorld(call, anchor));
  }

  /** Fills in a definition that pins two bodies together, at the angle that they now stand at. */
  pin(
    definition: Box2D.b2RevoluteJointDef | Box2D.b2WeldJointDef,
    [a, b]: Vec2[],
  ): Box2D.b2JointDef {
    const { world, rigs } = this;
    definition.localAnchorA = world.vector(a.x, a.y);
    definition.localAnchorB = world.vector(b.x, b.y);
    definition.referenceAngle = rigs[1].angle - rigs[0].angle;
    return definition;
  }

  /** The native joint as its own class. */
  as<T extends typeof Box2D.b2Joint>(type: T): InstanceType<T> {
    const { box2d } = this.world;
    const cast = box2d.castObject(this.native!, type as typeof Box2D.b2Joint);
    return uncached(box2d, cast) as InstanceType<T>;
  }

  join(): void {
    for (const collider of this.joint.colliders) this.joint.link(collider);
    for (const { body, onceJoined } of this.rigs) if (!body) onceJoined.add(this.#attach);
    this.#attach();
  }

  leave(): void {
    this.detach();
    for (const { onceJoined } of this.rigs) onceJoined.delete(this.#attach);
    this.#destroyed = true;
  }

  /** Call it after a step, with that step's length. */
  noteStep(seconds: number): void {
    const moves = ({ type, native }: Body): boolean => type === 'dynamic' && native.IsAwake();
    if (this.bodies.some(moves)) this.solvedStep = seconds;
  }

  /** Hands the joint's settings to Box2D. Springs depend on mass, so a change of that calls it too. */
  tune(): void {
    if (!this.native) return;
    this.joint[tune]();
    for (const { native } of this.bodies) native.SetAwake(true);
  }

  /** Changes settings. Sleepers are left asleep when nothing differs, as with a slider at rest. */
  change<T extends object>(call: string, settings: T, values: Partial<T>): void {
    this.check(call);
    if (Object.entries(values).every(([key, value]) => settings[key as keyof T] === value)) return;
    Object.assign(settings, values);
    this.tune();
  }

  /** Box2D frees a body's joints with it, so the body calls this first. */
  detach(): void {
    if (!this.native) return;
    this.world.native.DestroyJoint(this.native);
    this.world.ties.delete(this);
    for (const body of this.bodies) {
      body.ties.delete(this);
      // Bodies that the joint kept from colliding may already be inside each other.
      if (!body.rig.collider.dead) body.refilter();
    }
    this.native = undefined;
    this.bodies = [];
  }

  readonly #attach = (): void => {
    if (this.native || this.joint.dead || this.rigs.some(({ body }) => !body)) return;
    const bodies = this.rigs.map(({ body }) => body!);
    for (const body of bodies) body.followOwner();
    this.bodies = bodies;
    this.#anchors = this.findAnchors('add', this.rigs);
    const { world } = this;
    const definition = this.joint[define](this.#anchors);
    definition.bodyA = bodies.length === 2 ? bodies[0].native : world.ground;
    definition.bodyB = bodies[bodies.length - 1].native;
    definition.collideConnected = this.collideConnected;
    this.native = uncached(world.box2d, world.native.CreateJoint(definition));
    world.box2d.destroy(definition);
    world.ties.add(this);
    for (const body of bodies) body.ties.add(this);
    this.tune();
  };
}

/** Checks a point that a script gave, and copies it, since it may be an object that moves on. */
export function copyPoint(call: string, name: string, point: Vec2): Vec2 {
  if (typeof point !== 'object' || point === null) reject(call, name, 'a point { x, y }', point);
  if (point instanceof Collider) return point.getPosition();
  checkNumber(call, `${name}.x`, point.x);
  checkNumber(call, `${name}.y`, point.y);
  return { x: point.x, y: point.y };
}

/** Anchors that all start at one point in the world: by default, where the last collider is. */
export function pinnedAt(point: Vec2 | undefined): (call: string, rigs: Rig[]) => Vec2[] {
  return (call, rigs) =>
    rigs.map((each) => each.toLocal(call, point ?? rigs[rigs.length - 1].owner(call)));
}

export interface Springiness {
  hertz: number;
  dampingRatio: number;
}

export function springiness(call: string, hertz: number, dampingRatio: number): Springiness {
  checkAtLeast(call, 'hertz', hertz, 0);
  checkAtLeast(call, 'dampingRatio', dampingRatio, 0);
  return { hertz, dampingRatio };
}

/** Makes a spring between these masses, or inertias, swing as asked. One of 0 is immovable. */
export function setSpring(
  native: { SetStiffness(value: number): void; SetDamping(value: number): void },
  { hertz, dampingRatio }: Springiness,
  [a, b = 0]: number[],
): void {
  const mass = a > 0 && b > 0 ? (a * b) / (a + b) : a + b;
  const omega = 2 * Math.PI * hertz;
  native.SetStiffness(mass * omega * omega);
  native.SetDamping(2 * mass * dampingRatio * omega);
}

export function checkRange(call: string, names: [string, string], min: number, max: number): void {
  if (min !== -Infinity) checkNumber(call, names[0], min);
  if (max !== Infinity) checkNumber(call, names[1], max);
  if (max < min) reject(call, names[1], `at least ${names[0]}, which is ${min}`, max);
}

/** Stands in for no limit. Box2D multiplies a limit by the step's rate, which must stay finite. */
export const FAR = 1e9;
