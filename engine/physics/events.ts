import { an } from '../core/current';
import type { GameObject } from '../core/game-object';
import { internal } from '../core/internal';
import type { Selected, Selector } from '../core/selector';
import type { Body } from './body';
import type { Impact, Touch } from './contacts';
import type { Pair, Part } from './part';
import { ownersOf } from './queries';
import type { World } from './world';

/** Two objects whose shapes overlap, or have begun or ceased to overlap or touch. */
export interface ContactEvent<A = GameObject, B = GameObject> {
  /** The object that matches the first selector. */
  a: A;
  /** The object that matches the second selector. */
  b: B;
  /** The tag of `a`'s shape, which tells apart the shapes of one collider. */
  tagA: string;
  /** The tag of `b`'s shape. */
  tagB: string;
}

/** Two objects whose shapes touch, with where and which way. */
export interface CollisionEvent<A = GameObject, B = GameObject> extends ContactEvent<A, B> {
  /** Where they touch, in pixels. */
  x: number;
  /** Where they touch, in pixels. */
  y: number;
  /** The unit normal, which points from `a` to `b`. */
  normalX: number;
  /** The unit normal, which points from `a` to `b`. It is 1 when `a` is on top. */
  normalY: number;
}

/** Two objects that struck each other, with how hard. */
export interface HitEvent<A = GameObject, B = GameObject> extends CollisionEvent<A, B> {
  /** How fast they were closing along the normal, in pixels a second. It is at least 1. */
  approachSpeed: number;
}

type Selectors = Selector | readonly Selector[];

/** The records that match two selectors, each turned round if it matches only the other way. */
export function select<Raw extends Pair, Event>(
  world: World,
  call: string,
  records: readonly Raw[],
  [a, b]: [Selectors, Selectors],
  toEvent: (record: Raw, swap: boolean) => Event,
): Event[] {
  const isA = world.roster.matcher(call, a);
  const isB = world.roster.matcher(call, b);
  const events: Event[] = [];
  for (const record of records) {
    if (isA(record.a) && isB(record.b)) events.push(toEvent(record, false));
    else if (isA(record.b) && isB(record.a)) events.push(toEvent(record, true));
  }
  return events;
}

export function toContact<A, B>(pair: Pair, swap: boolean): ContactEvent<A, B> {
  const [a, b] = swap ? [pair.b, pair.a] : [pair.a, pair.b];
  return { a: a.owner as A, b: b.owner as B, tagA: a.tag, tagB: b.tag };
}

export function toCollision<A, B>(touch: Touch, swap: boolean): CollisionEvent<A, B> {
  const side = swap ? -1 : 1;
  const { a, b, tagA, tagB } = toContact<A, B>(touch, swap);
  return {
    a,
    b,
    tagA,
    tagB,
    x: touch.x,
    y: touch.y,
    // Adding 0 turns -0 into 0.
    normalX: touch.normalX * side + 0,
    normalY: touch.normalY * side + 0,
  };
}

export function toHit<A, B>(impact: Impact, swap: boolean): HitEvent<A, B> {
  return { ...toCollision<A, B>(impact, swap), approachSpeed: impact.approachSpeed };
}

/** What the parts that match `a` are pressed against, of those that match `b`. */
export function touchesBetween(world: World, call: string, a: Selectors, b: Selectors): Touch[] {
  const isA = world.roster.matcher(call, a);
  const isB = world.roster.matcher(call, b);
  const listedFromTheOtherSide = (touch: Touch): boolean =>
    isA(touch.b) && isB(touch.a) && touch.b.body.id < touch.a.body.id;
  return [...world.bodies]
    .filter(({ parts }) => parts.some((part) => !part.dead && isA(part)))
    .flatMap((body) => world.contacts.touchesOf(body))
    .filter((touch) => isA(touch.a) && isB(touch.b) && !listedFromTheOtherSide(touch));
}

export function contactsOf<S extends Selector>(
  call: string,
  body: Body | undefined,
  selector: S | readonly S[],
): CollisionEvent<GameObject, Selected<S>>[] {
  const { roster, contacts } = an.physics[internal];
  const wanted = roster.matcher(call, selector);
  const touches = body ? contacts.touchesOf(body) : [];
  return touches.filter(({ b }) => wanted(b)).map((touch) => toCollision(touch, false));
}

export function overlapsOf<S extends Selector>(
  call: string,
  body: Body | undefined,
  selector: S | readonly S[],
): Selected<S>[] {
  const wanted = an.physics[internal].roster.matcher(call, selector);
  const others: Part[] = body?.parts.flatMap(({ overlapping }) => [...overlapping.keys()]) ?? [];
  return ownersOf(others.filter((part) => !part.dead && wanted(part)));
}
