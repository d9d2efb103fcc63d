import { checkAtLeast, checkOptions } from '../../core/check';
import { clamp } from '../../math/scalar';
import { distance, type Vec2 } from '../../math/vector';
import { PIXELS_PER_METER } from '../box2d';
import type { Collider } from '../collider';
import { Joint, JOINT_OPTIONS, type JointOptions } from './joint';
import {
  checkRange,
  copyPoint,
  define,
  FAR,
  setSpring,
  springiness,
  tie,
  tune,
  type Springiness,
} from './tie';

/** Options of a {@link DistanceJoint}. */
export interface DistanceJointOptions extends JointOptions {
  /** The length at rest, in pixels. @defaultValue how far apart its ends are when it takes hold */
  length?: number;
  /** The closest that its ends can come, in pixels. @defaultValue 0 */
  minLength?: number;
  /** The furthest that its ends can part, in pixels. @defaultValue `Infinity` */
  maxLength?: number;
  /** Above 0 it is a spring that swings this often a second: 2 is loose, 10 is firm. @defaultValue 0 */
  hertz?: number;
  /** How soon a spring settles: 0 rings on, and 1 does not overshoot. @defaultValue 0.5 */
  dampingRatio?: number;
  /** Where it holds the first collider, in pixels from its position, before it turns. @defaultValue `{ x: 0, y: 0 }` */
  anchorA?: Vec2;
  /** Where it holds the second collider, likewise. @defaultValue `{ x: 0, y: 0 }` */
  anchorB?: Vec2;
}

const KIND = 'DistanceJoint';
const OPTIONS = [
  ...JOINT_OPTIONS,
  'length',
  'minLength',
  'maxLength',
  'hertz',
  'dampingRatio',
  'anchorA',
  'anchorB',
];
const CENTER = { x: 0, y: 0 };
/** The shortest length that Box2D takes, in metres. */
const SLOP = 0.005;

/**
 * Keeps two colliders a distance apart. It is a rigid rod unless told otherwise: with `hertz` it is
 * a spring, and with only limits it is a rope that is slack between them.
 */
export class DistanceJoint extends Joint {
  readonly #settings: Springiness & { length?: number; minLength: number; maxLength: number };
  /** What Box2D was last told. Telling it again would wipe the impulses that keep a chain taut. */
  #applied = '';

  /** Joins two colliders, once it has been added to the tree. */
  constructor(a: Collider, b: Collider, options: DistanceJointOptions = {}) {
    checkOptions(KIND, options, OPTIONS);
    const { length, minLength = 0, maxLength = Infinity, hertz = 0, dampingRatio = 0.5 } = options;
    const { anchorA = CENTER, anchorB = CENTER } = options;
    const anchors = [copyPoint(KIND, 'anchorA', anchorA), copyPoint(KIND, 'anchorB', anchorB)];
    super(KIND, [a, b], options, () => anchors);
    if (length !== undefined) checkAtLeast(KIND, 'length', length, 0);
    checkLengths(KIND, minLength, maxLength);
    this.#settings = { length, minLength, maxLength, ...springiness(KIND, hertz, dampingRatio) };
  }

  /** The length at rest, in pixels. */
  getLength(): number {
    this[tie].check('getLength');
    return this.#settings.length ?? this.#span('getLength');
  }

  /** Sets the length at rest of a rod or a spring, in pixels. */
  setLength(length: number): void {
    checkAtLeast('setLength', 'length', length, 0);
    this[tie].change('setLength', this.#settings, { length });
  }

  /** How far apart its ends are now, in pixels. */
  getCurrentLength(): number {
    return this.#span('getCurrentLength');
  }

  /** Limits how close and how far its ends can be, in pixels. 0 and `Infinity` lift the limits. */
  setLengthRange(minLength: number, maxLength: number): void {
    checkLengths('setLengthRange', minLength, maxLength);
    this[tie].change('setLengthRange', this.#settings, { minLength, maxLength });
  }

  /** Makes it a spring of `hertz` swings a second, or with 0 a rod or a rope again. */
  setSpring(hertz: number, dampingRatio: number): void {
    this[tie].change('setSpring', this.#settings, springiness('setSpring', hertz, dampingRatio));
  }

  /** @internal */
  [define]([a, b]: Vec2[]): Box2D.b2JointDef {
    const { world } = this[tie];
    this.#settings.length ??= this.#span('add');
    const definition = new world.box2d.b2DistanceJointDef();
    definition.localAnchorA = world.vector(a.x, a.y);
    definition.localAnchorB = world.vector(b.x, b.y);
    return definition;
  }

  /** @internal */
  [tune](): void {
    const { world, bodies } = this[tie];
    const native = this[tie].as(world.box2d.b2DistanceJoint);
    const { length = 0, minLength, maxLength, hertz } = this.#settings;
    setSpring(
      native,
      this.#settings,
      bodies.map((body) => body.native.GetMass()),
    );

    const rigid = hertz === 0 && minLength === 0 && maxLength === Infinity;
    const lengths = rigid ? [length, length, length] : [length, minLength, maxLength];
    const applied = `${lengths} ${hertz > 0}`;
    if (applied === this.#applied) return;
    this.#applied = applied;
    const [rest, min, max] = lengths.map((pixels) => clamp(pixels / PIXELS_PER_METER, SLOP, FAR));
    native.SetLength(rest);
    // Box2D clamps each limit by the other, so the old upper one must be out of the way.
    native.SetMaxLength(FAR);
    native.SetMinLength(min);
    native.SetMaxLength(max);
  }

  #span(call: string): number {
    const [a, b] = this[tie].worldAnchors(call);
    return distance(a.x, a.y, b.x, b.y);
  }
}

function checkLengths(call: string, minLength: number, maxLength: number): void {
  checkAtLeast(call, 'minLength', minLength, 0);
  checkRange(call, ['minLength', 'maxLength'], minLength, maxLength);
}
