import { checkAtLeast, checkBoolean, checkNumbers, checkOptions, reject } from '../core/check';
import { internal } from '../core/internal';
import type { Selected, Selector } from '../core/selector';
import { Layer } from '../graphics/layer';
import { flatPoints, type Points } from '../math/points';
import { cos, sin } from '../math/portable';
import type { Vec2 } from '../math/vector';
import type { Box2DModule } from './box2d';
import { drawWorld } from './debug';
import {
  select,
  toCollision,
  toContact,
  toHit,
  touchesBetween,
  type CollisionEvent,
  type ContactEvent,
  type HitEvent,
} from './events';
import { Figure } from './figure';
import { byAge } from './overlaps';
import { nearest, overlapping, rayHits, type RayHit } from './queries';
import { Ray } from './ray';
import { corners } from './shapes';
import { World } from './world';

/** Options of {@link Physics.queryBox}. */
export interface QueryBoxOptions {
  /** Radians that the box is turned about its centre. @defaultValue 0 */
  angle?: number;
}

/**
 * The type of `an.physics`. Nothing interacts until its pair of tags is enabled with `collide`,
 * `sense` or `hit`. Events and queries pick objects by a shape's tag, by class, or by a list of those.
 */
export class Physics {
  /** @internal */
  readonly [internal]: World;

  /** @internal */
  constructor(box2d: Box2DModule) {
    this[internal] = new World(box2d);
  }

  /** Gravity, in pixels a second squared. */
  getGravity(): Vec2 {
    return { ...this[internal].gravity };
  }

  /** Sets gravity, in pixels a second squared. It starts as 640 downwards. */
  setGravity(x: number, y: number): void {
    checkNumbers('setGravity', { x, y });
    this[internal].setGravity(x, y);
  }

  /** False while the world is paused by {@link setEnabled}. */
  isEnabled(): boolean {
    return this[internal].enabled;
  }

  /** Pauses or resumes the world. While paused nothing moves and there are no events, but queries work. */
  setEnabled(enabled: boolean): void {
    checkBoolean('setEnabled', 'enabled', enabled);
    this[internal].enabled = enabled;
  }

  /** Declares a tag that is in no pair yet. A game can have 64. */
  tag(name: string): void {
    this[internal].tags.declare('tag', name);
  }

  /** Makes two tags collide, or stop colliding, and declares them. It applies to existing bodies too. */
  collide(a: string, b: string, enabled = true): void {
    const world = this[internal];
    world.changePair(world.tags.declarePair('collide', a, b), { collides: Boolean(enabled) });
  }

  /**
   * Makes two tags report their overlaps, or stop, and declares them. It never makes them push each
   * other, works for every pair of body types, and applies to existing bodies too.
   */
  sense(a: string, b: string, enabled = true): void {
    const pair = this[internal].tags.declarePair('sense', a, b);
    checkBoolean('sense', 'enabled', enabled);
    pair.senses = enabled;
  }

  /**
   * Makes two tags collide and report {@link hits}, and declares them. Switched off, they go on
   * colliding only if {@link collide} also asked for that. It applies to existing bodies too.
   */
  hit(a: string, b: string, enabled = true): void {
    const pair = this[internal].tags.declarePair('hit', a, b);
    checkBoolean('hit', 'enabled', enabled);
    // Asking for hits overrules an earlier collide(a, b, false).
    const collides = enabled && !pair.collides ? undefined : pair.collides;
    this[internal].changePair(pair, { hits: enabled, collides });
  }

  /** Whether two tags collide. */
  tagsCollide(a: string, b: string): boolean {
    const { tags } = this[internal];
    const pair = tags.pair(tags.indexOf('tagsCollide', a), tags.indexOf('tagsCollide', b));
    return pair?.solid ?? false;
  }

  /**
   * The collisions that began in this tick. Killing objects while reading events is safe; those stay
   * listed, with `dead` set.
   */
  collisionBegin<A extends Selector, B extends Selector>(
    a: A | readonly A[],
    b: B | readonly B[],
  ): CollisionEvent<Selected<A>, Selected<B>>[] {
    const world = this[internal];
    return select(
      world,
      'collisionBegin',
      world.contacts.meetings,
      [a, b],
      toCollision<Selected<A>, Selected<B>>,
    );
  }

  /** The collisions that ended in this tick. One that ends because an object or its collider died is not listed. */
  collisionEnd<A extends Selector, B extends Selector>(
    a: A | readonly A[],
    b: B | readonly B[],
  ): ContactEvent<Selected<A>, Selected<B>>[] {
    const world = this[internal];
    return select(
      world,
      'collisionEnd',
      world.contacts.partings,
      [a, b],
      toContact<Selected<A>, Selected<B>>,
    );
  }

  /**
   * The blows of this tick between tags enabled with {@link hit}, with their speed. Resting and sliding
   * are not hits, nor is a hop slower than gravity adds in 1/30 second. Running along a chain's floor
   * into its wall is one.
   */
  hits<A extends Selector, B extends Selector>(
    a: A | readonly A[],
    b: B | readonly B[],
  ): HitEvent<Selected<A>, Selected<B>>[] {
    const world = this[internal];
    return select(world, 'hits', world.contacts.impacts, [a, b], toHit<Selected<A>, Selected<B>>);
  }

  /** The living objects that are pressed together after this tick's step, one entry for each surface. */
  contacts<A extends Selector, B extends Selector>(
    a: A | readonly A[],
    b: B | readonly B[],
  ): CollisionEvent<Selected<A>, Selected<B>>[] {
    const world = this[internal];
    return touchesBetween(world, 'contacts', a, b).map((touch) => toCollision(touch, false));
  }

  /** The overlaps that began in this tick, between tags enabled with {@link sense}. */
  sensorBegin<A extends Selector, B extends Selector>(
    a: A | readonly A[],
    b: B | readonly B[],
  ): ContactEvent<Selected<A>, Selected<B>>[] {
    const world = this[internal];
    return select(
      world,
      'sensorBegin',
      world.overlaps.begun,
      [a, b],
      toContact<Selected<A>, Selected<B>>,
    );
  }

  /** The overlaps that ended in this tick. One that ends because an object or its collider died is not listed. */
  sensorEnd<A extends Selector, B extends Selector>(
    a: A | readonly A[],
    b: B | readonly B[],
  ): ContactEvent<Selected<A>, Selected<B>>[] {
    const world = this[internal];
    return select(
      world,
      'sensorEnd',
      world.overlaps.ended,
      [a, b],
      toContact<Selected<A>, Selected<B>>,
    );
  }

  /** The overlaps between living objects that have begun and not yet ended. */
  overlaps<A extends Selector, B extends Selector>(
    a: A | readonly A[],
    b: B | readonly B[],
  ): ContactEvent<Selected<A>, Selected<B>>[] {
    const world = this[internal];
    const living = [...world.overlaps.current].filter((pair) => !pair.a.dead && !pair.b.dead);
    return select(
      world,
      'overlaps',
      living.sort(byAge),
      [a, b],
      toContact<Selected<A>, Selected<B>>,
    );
  }

  /**
   * The living objects with a shape at a point. Like every query it sees them where they are now,
   * and lists each once, oldest collider first.
   */
  queryPoint<S extends Selector>(x: number, y: number, selector: S | readonly S[]): Selected<S>[] {
    if (!Number.isFinite(x + y)) checkNumbers('queryPoint', { x, y });
    return overlapping(this[internal], 'queryPoint', new Figure('circle', [x, y]), selector);
  }

  /** The living objects with a shape that reaches into a circle, oldest collider first. */
  queryCircle<S extends Selector>(
    x: number,
    y: number,
    radius: number,
    selector: S | readonly S[],
  ): Selected<S>[] {
    if (!Number.isFinite(x + y)) checkNumbers('queryCircle', { x, y });
    checkAtLeast('queryCircle', 'radius', radius, 0);
    return overlapping(
      this[internal],
      'queryCircle',
      new Figure('circle', [x, y], radius),
      selector,
    );
  }

  /** Of the objects that {@link queryCircle} finds, the one whose position is nearest: a target to aim at. */
  queryNearest<S extends Selector>(
    x: number,
    y: number,
    radius: number,
    selector: S | readonly S[],
  ): Selected<S> | undefined {
    if (!Number.isFinite(x + y)) checkNumbers('queryNearest', { x, y });
    checkAtLeast('queryNearest', 'radius', radius, 0);
    const circle = new Figure('circle', [x, y], radius);
    return nearest(
      overlapping<Selected<S>>(this[internal], 'queryNearest', circle, selector),
      x,
      y,
    );
  }

  /** The living objects with a shape that reaches into a box centred on (x, y), oldest collider first. */
  queryBox<S extends Selector>(
    x: number,
    y: number,
    width: number,
    height: number,
    selector: S | readonly S[],
    options: QueryBoxOptions = {},
  ): Selected<S>[] {
    checkOptions('queryBox', options, ['angle']);
    const { angle = 0 } = options;
    if (!Number.isFinite(x + y + angle)) checkNumbers('queryBox', { x, y, angle });
    checkAtLeast('queryBox', 'width', width, 0);
    checkAtLeast('queryBox', 'height', height, 0);
    const box = new Figure('polygon', corners(width, height));
    box.place(box, x, y, cos(angle), sin(angle));
    return overlapping(this[internal], 'queryBox', box, selector);
  }

  /** The living objects with a shape within `radius` of a segment, as for a beam, oldest collider first. */
  queryCapsule<S extends Selector>(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    radius: number,
    selector: S | readonly S[],
  ): Selected<S>[] {
    checkNumbers('queryCapsule', { x1, y1, x2, y2 });
    checkAtLeast('queryCapsule', 'radius', radius, 0);
    const capsule = new Figure('capsule', [x1, y1, x2, y2], radius);
    return overlapping(this[internal], 'queryCapsule', capsule, selector);
  }

  /** The living objects with a shape that reaches into a polygon, which may be concave, oldest collider first. */
  queryPolygon<S extends Selector>(points: Points, selector: S | readonly S[]): Selected<S>[] {
    const polygon = new Figure('polygon', flatPoints('queryPolygon', points, 3));
    return overlapping(this[internal], 'queryPolygon', polygon, selector);
  }

  /** The nearest living object on a segment, if any. A shape that the ray starts in is not hit. */
  raycast<S extends Selector>(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    selector: S | readonly S[],
  ): RayHit<Selected<S>> | undefined {
    if (!Number.isFinite(x1 + y1 + x2 + y2)) checkNumbers('raycast', { x1, y1, x2, y2 });
    return rayHits<Selected<S>>(this[internal], 'raycast', new Ray(x1, y1, x2, y2), selector)[0];
  }

  /** Every living object on a segment, nearest first. Each is listed once, where the ray first meets it. */
  raycastAll<S extends Selector>(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    selector: S | readonly S[],
  ): RayHit<Selected<S>>[] {
    if (!Number.isFinite(x1 + y1 + x2 + y2)) checkNumbers('raycastAll', { x1, y1, x2, y2 });
    return rayHits(this[internal], 'raycastAll', new Ray(x1, y1, x2, y2), selector);
  }

  /**
   * Draws every shape, joint and contact point on a layer, for this tick. Dynamic bodies are blue,
   * or grey when asleep; static ones green, kinematic ones purple, sensors yellow and joints orange.
   */
  drawDebug(layer: Layer): void {
    if (!(layer instanceof Layer)) reject('drawDebug', 'layer', 'a layer from an.layer', layer);
    drawWorld(this[internal], layer);
  }
}
