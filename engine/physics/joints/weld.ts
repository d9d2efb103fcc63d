import { checkOptions } from '../../core/check';
import { distance, type Vec2 } from '../../math/vector';
import { PIXELS_PER_METER, uncached } from '../box2d';
import type { Collider } from '../collider';
import { Joint, JOINT_OPTIONS, type JointOptions } from './joint';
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

/** Options of a {@link WeldJoint}. */
export interface WeldJointOptions extends JointOptions {
  /** The weld's place in the world when it takes hold, in pixels. @defaultValue the second collider's position */
  pivot?: Vec2;
  /** Above 0 it bends at the pivot and springs back, this often a second. @defaultValue 0 */
  hertz?: number;
  /** How soon it stops wobbling: 0 rings on, and 1 hardly overshoots. @defaultValue 0.5 */
  dampingRatio?: number;
}

const KIND = 'WeldJoint';
const OPTIONS = [...JOINT_OPTIONS, 'pivot', 'hertz', 'dampingRatio'];

/**
 * Glues two colliders together as they stand. Long runs of welds sag: for something that never
 * bends or breaks, give one collider several shapes.
 */
export class WeldJoint extends Joint {
  readonly #spring: Springiness;

  /** Glues two colliders, once it has been added to the tree. */
  constructor(a: Collider, b: Collider, options: WeldJointOptions = {}) {
    checkOptions(KIND, options, OPTIONS);
    const { pivot, hertz = 0, dampingRatio = 0.5 } = options;
    super(
      KIND,
      [a, b],
      options,
      pinnedAt(pivot === undefined ? pivot : copyPoint(KIND, 'pivot', pivot)),
    );
    this.#spring = springiness(KIND, hertz, dampingRatio);
  }

  /** Lets it bend and spring back `hertz` times a second, or with 0 makes it rigid. */
  setSpring(hertz: number, dampingRatio: number): void {
    this[tie].change('setSpring', this.#spring, springiness('setSpring', hertz, dampingRatio));
  }

  /** @internal */
  [define](anchors: Vec2[]): Box2D.b2JointDef {
    return this[tie].pin(new this[tie].world.box2d.b2WeldJointDef(), anchors);
  }

  /** @internal */
  [tune](): void {
    const { world, bodies } = this[tie];
    // Each body swings about the pivot, where it has more inertia than about its centre of mass.
    const inertias = this[tie].localAnchors('add').map(({ x, y }, i) => {
      const { native } = bodies[i];
      const center = uncached(world.box2d, native.GetLocalCenter());
      const arm = distance(center.x, center.y, x / PIXELS_PER_METER, y / PIXELS_PER_METER);
      return native.GetInertia() + native.GetMass() * (arm * arm - center.LengthSquared());
    });
    setSpring(this[tie].as(world.box2d.b2WeldJoint), this.#spring, inertias);
  }
}
