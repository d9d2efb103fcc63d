import { checkAtLeast } from '../core/check';
import { an } from '../core/current';
import type { GameObject } from '../core/game-object';
import { internal } from '../core/internal';
import { rotate, type Vec2 } from '../math/vector';
import { Body, type BodyType } from './body';
import type { ShapeOptions } from './body-shape';
import { PIXELS_PER_METER } from './box2d';
import type { Collider } from './collider';
import type { Material } from './fixtures';
import { Shape } from './shape';
import type { ColliderShape } from './shapes';

/** The key of a collider's {@link Rig}. */
export const rig = Symbol('rig');

/** For a collider that starts with none, as the bodies of Lua scripts do. */
export const NO_SHAPE: ColliderShape = { circle: 0 };

/** What a dynamic body weighs while none of its shapes does. With no mass it would be immovable. */
export const FALLBACK_MASS = 1;

/** The state of a collider, which has a Box2D body only while it is in the tree. */
export class Rig {
  readonly shapes: Shape[] = [];
  /** What added shapes start with. */
  readonly material: Material = { friction: 0.6, restitution: 0, density: 1 };
  /** What the getters report until there is a body. */
  readonly start = { angle: 0, velocity: { x: 0, y: 0 }, spin: 0 };
  /** Joints that wait for the body. */
  readonly onceJoined = new Set<() => void>();
  filterGroup = 0;
  centerOfMass: Vec2 | undefined;
  body: Body | undefined;
  #waiting: ((body: Body) => void)[] = [];
  #destroyed = false;

  constructor(readonly collider: Collider) {}

  get angle(): number {
    return this.body?.native.GetAngle() ?? this.start.angle;
  }

  get mass(): number {
    if (this.collider.bodyType !== 'dynamic') return 0;
    const sum = this.shapes.reduce((mass, { area, material }) => mass + area * material.density, 0);
    return sum / (PIXELS_PER_METER * PIXELS_PER_METER) || FALLBACK_MASS;
  }

  /** The body, if the collider has joined the tree. */
  live(call: string): Body | undefined {
    if (this.#destroyed) {
      throw new Error(`${call}: this '${this.collider.physicsTag}' collider has been destroyed`);
    }
    return this.body;
  }

  owner(call: string): GameObject {
    this.live(call);
    if (!this.collider.parent) throw new Error(`${call}: add the collider to an object first`);
    return this.collider.parent;
  }

  /** Makes a change now, or when there is a body to make it to. */
  change(call: string, change: (body: Body) => void): void {
    const body = this.live(call);
    if (body) change(body);
    else this.#waiting.push(change);
  }

  toWorld(call: string, local: Vec2): Vec2 {
    const owner = this.owner(call);
    const turned = rotate(local.x, local.y, this.angle);
    return { x: owner.x + turned.x, y: owner.y + turned.y };
  }

  toLocal(call: string, point: Vec2): Vec2 {
    const owner = this.owner(call);
    return rotate(point.x - owner.x, point.y - owner.y, -this.angle);
  }

  addShape(call: string, tag: string, form: ColliderShape, options: ShapeOptions): Shape {
    const body = this.live(call);
    const {
      friction = this.material.friction,
      restitution = this.material.restitution,
      density = options.sensor ? 0 : this.material.density,
    } = options;
    const material = { friction, restitution, density };
    for (const [name, value] of Object.entries(material)) checkAtLeast(call, name, value, 0);
    const shape = new Shape(call, this, tag, form, material, options);
    checkCanBe(call, this.collider.bodyType, shape);
    this.shapes.push(shape);
    body?.addShape(shape);
    return shape;
  }

  removeShape(shape: Shape): void {
    shape.removed = true;
    this.shapes.splice(this.shapes.indexOf(shape), 1);
    this.body?.removeShape(shape);
  }

  setMaterial(call: string, shapes: Shape[], property: keyof Material, value: number): void {
    this.live(call);
    checkAtLeast(call, property, value, 0);
    if (shapes.every(({ material }) => material[property] === value)) return;
    for (const { material } of shapes) material[property] = value;
    this.body?.refreshMaterials();
  }

  checkType(call: string, type: BodyType): void {
    for (const shape of this.shapes) checkCanBe(call, type, shape);
    if (this.body) this.#checkSoleMover(call, type);
  }

  join(): void {
    this.#checkSoleMover('add', this.collider.bodyType);
    const body = (this.body = new Body(an.physics[internal], this, this.owner('add')));
    for (const change of this.#waiting) change(body);
    this.#waiting = [];
    for (const notify of this.onceJoined) notify();
    this.onceJoined.clear();
  }

  leave(): void {
    this.body?.destroy();
    this.body = undefined;
    this.#destroyed = true;
  }

  #checkSoleMover(call: string, type: BodyType): void {
    const owner = this.owner(call);
    if (type === 'static' || !owner.children.some((c) => c !== this.collider && isMover(c))) return;
    throw new Error(
      `${call}: this ${owner.constructor.name} has two colliders that would both move it. Use addShape, or give the '${this.collider.physicsTag}' one an object of its own`,
    );
  }
}

/** Whether an object is a collider that moves its parent. */
export function isMover(object: GameObject): object is Collider {
  return rig in object && !object.dead && (object as Collider).bodyType !== 'static';
}

function checkCanBe(call: string, type: BodyType, shape: Shape): void {
  if (type === 'dynamic' && shape.local.kind === 'chain') {
    throw new Error(`${call}: a chain has no mass, so it cannot be 'dynamic'. Use a polygon`);
  }
}
