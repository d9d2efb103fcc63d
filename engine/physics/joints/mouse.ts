import { checkAtLeast, checkNumbers, checkOptions, checkPositive } from '../../core/check';
import type { Vec2 } from '../../math/vector';
import { PIXELS_PER_METER } from '../box2d';
import type { Collider } from '../collider';
import { Joint } from './joint';
import {
  copyPoint,
  define,
  pinnedAt,
  setSpring,
  springiness,
  tie,
  tune,
  type Springiness,
} from './tie';

/** Options of a {@link MouseJoint}. */
export interface MouseJointOptions {
  /** A name in the object tree. @defaultValue none */
  name?: string;
  /** The point of the world at which it takes hold, in pixels. @defaultValue the collider's position */
  grab?: Vec2;
  /** How tightly it follows, in swings a second. @defaultValue 5 */
  hertz?: number;
  /** How soon it settles: 0 rings on, and 1 does not overshoot. @defaultValue 0.7 */
  dampingRatio?: number;
  /** Its strength: the most that it speeds the body up, in pixels a second squared. @defaultValue 30000 */
  maxAcceleration?: number;
}

const KIND = 'MouseJoint';
const OPTIONS = ['name', 'grab', 'hertz', 'dampingRatio', 'maxAcceleration'];

/**
 * Drags a point of a dynamic collider towards a target, by a spring. Unlike assigning its position,
 * that respects walls and leaves it with a velocity when let go.
 */
export class MouseJoint extends Joint {
  readonly #settings: Springiness & { maxAcceleration: number } & Partial<Vec2>;

  /** Takes hold of a collider, once it has been added to the tree. The target starts where it grabs. */
  constructor(collider: Collider, options: MouseJointOptions = {}) {
    checkOptions(KIND, options, OPTIONS);
    const { grab, hertz = 5, dampingRatio = 0.7, maxAcceleration = 30_000 } = options;
    super(
      KIND,
      [collider],
      options,
      pinnedAt(grab === undefined ? grab : copyPoint(KIND, 'grab', grab)),
    );
    checkPositive(KIND, 'hertz', hertz);
    checkAtLeast(KIND, 'maxAcceleration', maxAcceleration, 0);
    this.#settings = { ...springiness(KIND, hertz, dampingRatio), maxAcceleration };
  }

  /** The point that it holds and then its target, in pixels. */
  getAnchors(): [Vec2, Vec2] {
    const [held] = this[tie].worldAnchors('getAnchors');
    const { x = held.x, y = held.y } = this.#settings;
    return [held, { x, y }];
  }

  /** Moves the target, in pixels. */
  setTarget(x: number, y: number): void {
    if (!Number.isFinite(x + y)) checkNumbers('setTarget', { x, y });
    this[tie].change('setTarget', this.#settings, { x, y });
  }

  /** Sets how tightly it follows, in swings a second, and how soon it settles. */
  setSpring(hertz: number, dampingRatio: number): void {
    checkPositive('setSpring', 'hertz', hertz);
    this[tie].change('setSpring', this.#settings, springiness('setSpring', hertz, dampingRatio));
  }

  /** @internal */
  [define](): Box2D.b2JointDef {
    const { world } = this[tie];
    const [held, target] = this.getAnchors();
    Object.assign(this.#settings, target);
    const definition = new world.box2d.b2MouseJointDef();
    // Box2D holds the body by whichever of its points is at the first target.
    definition.target = world.vector(held.x, held.y);
    return definition;
  }

  /** @internal */
  [tune](): void {
    const { world, bodies } = this[tie];
    const native = this[tie].as(world.box2d.b2MouseJoint);
    const mass = bodies[0].native.GetMass();
    const { x = 0, y = 0, maxAcceleration } = this.#settings;
    setSpring(native, this.#settings, [mass]);
    native.SetMaxForce((mass * maxAcceleration) / PIXELS_PER_METER);
    native.SetTarget(world.vector(x, y));
  }
}
