import type { Vec2 } from '../math/vector';
import type { Material } from './fixtures';
import type { Shape } from './shape';

/** Options of {@link Collider.addShape}. */
export interface ShapeOptions {
  /** Pixels from the parent's position to the shape's centre, before the body turns. @defaultValue 0 */
  offsetX?: number;
  /** Pixels from the parent's position to the shape's centre, before the body turns. @defaultValue 0 */
  offsetY?: number;
  /** Radians that the shape is turned about its own centre. @defaultValue 0 */
  angle?: number;
  /** Whether it only overlaps the tags that it would collide with. @defaultValue false */
  sensor?: boolean;
  /** How much it grips, from 0 to about 1. @defaultValue the collider's */
  friction?: number;
  /** How much it bounces, from 0 to 1. @defaultValue the collider's */
  restitution?: number;
  /** Mass for each 64 by 64 pixels. @defaultValue the collider's, or 0 for a sensor */
  density?: number;
}

/** Where a shape is in the world: everything within `radius` of its points. */
export interface ShapeGeometry {
  /** A box is a polygon. */
  kind: 'circle' | 'capsule' | 'polygon' | 'chain';
  /** In pixels: a circle's centre, the centres of a capsule's caps, or an outline. */
  points: Vec2[];
  /** In pixels. It is 0 for a polygon or a chain. */
  radius: number;
  /** Whether the last point joins the first. */
  loop: boolean;
}

/** One of a collider's shapes. Get it from {@link Collider.addShape} or {@link Collider.getShapes}. */
export class BodyShape {
  /** The physics tag by which it collides, senses and is found. */
  readonly tag: string;
  readonly #shape: Shape;

  /** @internal */
  constructor(shape: Shape) {
    this.#shape = shape;
    this.tag = shape.tag;
  }

  /** Where it is now, as a copy. */
  getGeometry(): ShapeGeometry {
    const shape = this.#live('getGeometry');
    shape.rig.owner('getGeometry');
    const { kind, points: flat, radius, closed } = shape.figure();
    const points = Array.from({ length: flat.length / 2 }, (_, i) => ({
      x: flat[i * 2],
      y: flat[i * 2 + 1],
    }));
    return { kind, points, radius, loop: closed };
  }

  /** Whether it only overlaps the tags that it would collide with. */
  isSensor(): boolean {
    return this.#live('isSensor').sensor;
  }

  /** Makes it pass through everything, or solid again. Its mass stays as it is. */
  setSensor(sensor: boolean): void {
    const shape = this.#live('setSensor');
    if (shape.sensor === sensor) return;
    shape.sensor = sensor;
    shape.rig.body?.world.overlaps.noteSensor(shape);
    shape.rig.body?.refilterAlone();
  }

  /** How much it grips. */
  getFriction(): number {
    return this.#live('getFriction').material.friction;
  }

  /** Sets how much it grips: 0 is ice, and 1 is rubber. */
  setFriction(friction: number): void {
    this.#set('setFriction', 'friction', friction);
  }

  /** How much it bounces. */
  getRestitution(): number {
    return this.#live('getRestitution').material.restitution;
  }

  /** Sets the share of speed kept in a bounce, from 0 to 1. */
  setRestitution(restitution: number): void {
    this.#set('setRestitution', 'restitution', restitution);
  }

  /** Mass for each square metre, which is 64 by 64 pixels. */
  getDensity(): number {
    return this.#live('getDensity').material.density;
  }

  /** Sets the mass for each square metre, which is 64 by 64 pixels. At 0 it adds no mass. */
  setDensity(density: number): void {
    this.#set('setDensity', 'density', density);
  }

  /** Takes it off its collider at once, with its mass. It cannot be used afterwards. */
  remove(): void {
    const shape = this.#live('remove');
    shape.rig.removeShape(shape);
  }

  #set(call: string, property: keyof Material, value: number): void {
    const shape = this.#live(call);
    shape.rig.setMaterial(call, [shape], property, value);
  }

  #live(call: string): Shape {
    this.#shape.rig.live(call);
    if (this.#shape.removed) throw new Error(`${call}: this '${this.tag}' shape has been removed`);
    return this.#shape;
  }
}
