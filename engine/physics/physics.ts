import { checkNumbers } from '../core/check';
import type { GameObject } from '../core/game-object';
import { internal } from '../core/internal';
import type { Selected, Selector } from '../core/selector';
import type { Body } from './body';
import type { Box2DModule } from './box2d';
import type { Parting } from './contacts';
import { World } from './world';

/** Two objects whose colliders stopped touching. `a` is the one that matches the first selector. */
export interface ContactEvent<A = GameObject, B = GameObject> {
  a: A;
  b: B;
}

/** Two objects whose colliders began to touch: where, in pixels, and the unit normal from `a` to `b`. */
export interface CollisionEvent<A = GameObject, B = GameObject> extends ContactEvent<A, B> {
  x: number;
  y: number;
  normalX: number;
  normalY: number;
}

/** The type of `an.physics`. Nothing collides until its pair of tags is enabled with `collide`. */
export class Physics {
  /** @internal */
  readonly [internal]: World;

  /** @internal */
  constructor(box2d: Box2DModule) {
    this[internal] = new World(box2d);
  }

  /** Sets gravity, in pixels a second squared. It starts as 640 downwards. */
  setGravity(x: number, y: number): void {
    checkNumbers('setGravity', { x, y });
    this[internal].setGravity(x, y);
  }

  /** Declares a tag that is in no pair yet. A game can have 64. */
  tag(name: string): void {
    this[internal].tags.declare('tag', name);
  }

  /** Makes two tags collide, or stop colliding, and declares them. It applies to existing bodies too. */
  collide(a: string, b: string, enabled = true): void {
    const world = this[internal];
    world.setCollides(world.tags.declare('collide', a), world.tags.declare('collide', b), enabled);
  }

  /** Whether two tags collide. */
  tagsCollide(a: string, b: string): boolean {
    const { tags } = this[internal];
    return tags.collides(tags.indexOf('tagsCollide', a), tags.indexOf('tagsCollide', b));
  }

  /**
   * The collisions that began in this tick, between objects picked by their collider's tag or by
   * their class. Killing objects while reading them is safe; those stay listed, with `dead` set.
   */
  collisionBegin<A extends Selector, B extends Selector>(
    a: A,
    b: B,
  ): CollisionEvent<Selected<A>, Selected<B>>[] {
    const { meetings } = this[internal].contacts;
    return this.#select('collisionBegin', meetings, a, b, (pair, meeting, side) => ({
      ...pair,
      x: meeting.x,
      y: meeting.y,
      normalX: meeting.normalX * side + 0,
      normalY: meeting.normalY * side + 0,
    }));
  }

  /** The collisions that ended in this tick. One that ends because an object died is not listed. */
  collisionEnd<A extends Selector, B extends Selector>(
    a: A,
    b: B,
  ): ContactEvent<Selected<A>, Selected<B>>[] {
    return this.#select('collisionEnd', this[internal].contacts.partings, a, b, (pair) => pair);
  }

  #select<A extends Selector, B extends Selector, Raw extends Parting, Event>(
    call: string,
    records: readonly Raw[],
    a: A,
    b: B,
    toEvent: (pair: ContactEvent<Selected<A>, Selected<B>>, record: Raw, side: 1 | -1) => Event,
  ): Event[] {
    const isA = this.#matcher(call, a);
    const isB = this.#matcher(call, b);
    const owners = (first: Body, second: Body): ContactEvent<Selected<A>, Selected<B>> => ({
      a: first.owner as Selected<A>,
      b: second.owner as Selected<B>,
    });
    return records.flatMap((record) => {
      if (isA(record.a) && isB(record.b)) return [toEvent(owners(record.a, record.b), record, 1)];
      if (isA(record.b) && isB(record.a)) return [toEvent(owners(record.b, record.a), record, -1)];
      return [];
    });
  }

  #matcher(call: string, selector: Selector): (body: Body) => boolean {
    if (typeof selector === 'function') return (body) => body.owner instanceof selector;
    const index = this[internal].tags.indexOf(call, selector);
    return (body) => body.tagIndex === index;
  }
}
