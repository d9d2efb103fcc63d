import type { GameObject } from '../core/game-object';
import type { Selector } from '../core/selector';
import { distance, type Vec2 } from '../math/vector';
import { Figure } from './figure';
import type { Part } from './part';
import type { Ray } from './ray';
import type { Shape } from './shape';
import type { World } from './world';

/** Where a ray meets an object. */
export interface RayHit<T = GameObject> {
  /** The object whose collider was hit. */
  object: T;
  /** The tag of the shape that was hit. */
  tag: string;
  /** Where, in pixels. */
  x: number;
  /** Where, in pixels. */
  y: number;
  /** The surface's unit normal, which faces the ray's start. */
  normalX: number;
  /** The surface's unit normal, which faces the ray's start. */
  normalY: number;
  /** How far along the ray, from 0 at its start to 1 at its end. */
  fraction: number;
  /** How far along the ray, in pixels. */
  distance: number;
}

type Selectors = Selector | readonly Selector[];

/** The objects with a selected shape that overlaps a figure. */
export function overlapping<T>(world: World, call: string, figure: Figure, given: Selectors): T[] {
  const shapes = shapesNear(world, call, figure, given);
  return ownersOf(
    shapes.filter((shape) => shape.figure().overlaps(figure)).map(({ part }) => part),
  );
}

/** Of two that are as near, the earlier. */
export function nearest<T extends Vec2>(objects: T[], x: number, y: number): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const object of objects) {
    const gap = distance(x, y, object.x, object.y);
    if (best && least <= gap) continue;
    best = object;
    least = gap;
  }
  return best;
}

/** Each selected object's first hit, nearest first. */
export function rayHits<T>(world: World, call: string, ray: Ray, given: Selectors): RayHit<T>[] {
  const { x1, y1, x2, y2 } = ray;
  const span = distance(x1, y1, x2, y2);
  const seen = new Set<GameObject>();
  return shapesNear(world, call, new Figure('chain', [x1, y1, x2, y2]), given)
    .flatMap((shape) => {
      const crossing = ray.cast(shape.figure());
      return crossing ? [{ ...crossing, part: shape.part }] : [];
    })
    .sort((a, b) => a.fraction - b.fraction || a.part.body.id - b.part.body.id)
    .filter(({ part }) => !seen.has(part.owner) && seen.add(part.owner))
    .map(({ part, fraction, normalX, normalY }) => ({
      object: part.owner as T,
      tag: part.tag,
      x: x1 + (x2 - x1) * fraction,
      y: y1 + (y2 - y1) * fraction,
      normalX,
      normalY,
      fraction,
      distance: span * fraction,
    }));
}

/**
 * The living, selected shapes that could reach into a figure's bounds. A script moves a body by
 * assigning plain fields, so no index could be trusted without this same walk to check it.
 */
export function shapesNear(world: World, call: string, area: Figure, given: Selectors): Shape[] {
  const { left, top, right, bottom } = area;
  const near: Shape[] = [];
  for (const selector of world.roster.selectors(call, given)) {
    for (const part of world.roster.members(selector)) {
      const { x, y } = part.owner;
      for (const shape of part.shapes) {
        const { reach } = shape;
        if (x + reach < left || x - reach > right || y + reach < top || y - reach > bottom)
          continue;
        if (!part.dead && (typeof selector === 'string' || !isAura(shape))) near.push(shape);
      }
    }
  }
  return near;
}

/** Each owner once, in the order that their bodies joined the world. */
export function ownersOf<T>(parts: Part[]): T[] {
  if (parts.length === 0) return [];
  parts.sort((a, b) => a.body.id - b.body.id);
  return [...new Set(parts.map(({ owner }) => owner as T))];
}

/** A sensor beside a solid shape, such as a pickup range, is not the object itself. */
function isAura(shape: Shape): boolean {
  return shape.sensor && shape.rig.shapes.some(({ sensor }) => !sensor);
}
