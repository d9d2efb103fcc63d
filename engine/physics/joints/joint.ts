import { GameObject } from '../../core/game-object';
import { onJoin, onLeave } from '../../core/internal';
import type { Vec2 } from '../../math/vector';
import { PIXELS_PER_METER, uncached } from '../box2d';
import type { Collider } from '../collider';
import type { Rig } from '../rig';
import { define, Tie, tie, tune } from './tie';

/** The options that every joint between two colliders has. */
export interface JointOptions {
  /** A name in the object tree. @defaultValue none */
  name?: string;
  /** Whether the two still collide with each other, if their tags do. @defaultValue false */
  collideConnected?: boolean;
}

export const JOINT_OPTIONS = ['name', 'collideConnected'];

/**
 * What every joint has. A joint is a game object: it holds from when it and its colliders are all in
 * the tree, and dies with its parent or with any of them. Kill it to let go.
 */
export abstract class Joint extends GameObject {
  /** What it holds: two colliders, or one for a {@link MouseJoint}. */
  readonly colliders: readonly Collider[];
  /** @internal */
  readonly [tie]: Tie;

  /** @internal */
  constructor(
    kind: string,
    colliders: Collider[],
    { name, collideConnected = false }: JointOptions,
    findAnchors: (call: string, rigs: Rig[]) => Vec2[],
  ) {
    super({ name });
    this.colliders = colliders;
    this[tie] = new Tie(this, kind, collideConnected, findAnchors);
  }

  /** Its two ends in the world, in pixels. A mouse joint's second end is its target. */
  getAnchors(): [Vec2, Vec2] {
    const [a, b] = this[tie].worldAnchors('getAnchors');
    return [a, b];
  }

  /**
   * How hard it pulled or pushed in the last step, in the units of `applyForce`: a body that hangs
   * still gives its mass times gravity. Kill the joint above some value to make it breakable.
   */
  getForce(): number {
    this[tie].check('getForce');
    const { native, solvedStep } = this[tie];
    if (!native || !solvedStep) return 0;
    const { box2d } = this[tie].world;
    return uncached(box2d, native.GetReactionForce(1 / solvedStep)).Length() * PIXELS_PER_METER;
  }

  /** @internal */
  [onJoin](): void {
    this[tie].join();
  }

  /** @internal */
  [onLeave](): void {
    this[tie].leave();
  }

  /** @internal A new definition, less its bodies, given the anchors in the colliders' own frames. */
  abstract [define](anchors: Vec2[]): Box2D.b2JointDef;

  /** @internal */
  abstract [tune](): void;
}
