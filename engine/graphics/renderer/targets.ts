import type { LayerShape } from '../frame';
import { Surface } from './surface';

/** The surfaces that hold the layers' pictures, and those that layers share. Each is made when first needed. */
export class Targets {
  readonly #layers = new Map<number, Surface>();
  /** The layers that hold a picture. The others count as clear, and cost nothing. */
  readonly painted = new Set<number>();
  readonly #shared = new Map<string, Surface>();

  constructor(private readonly gl: WebGL2RenderingContext) {}

  get bytes(): number {
    return [...this.#layers.values(), ...this.#shared.values()].reduce(
      (sum, { bytes }) => sum + bytes,
      0,
    );
  }

  /** Forgets the pictures that do not last, and any whose layer has changed its shape. */
  beginFrame(layers: readonly LayerShape[]): void {
    for (const index of this.#layers.keys()) {
      this.refit(index, layers.at(index));
      if (!layers.at(index)?.persistent) this.painted.delete(index);
    }
  }

  /** Drops a layer's surface unless it has this shape. */
  refit(index: number, shape: LayerShape | undefined): void {
    const surface = this.#layers.get(index);
    if (!surface || (shape && keyOf(shape) === keyOf(surface))) return;
    surface.dispose();
    this.painted.delete(index);
    this.#layers.delete(index);
    for (const shared of this.#shared.values()) shared.dispose();
    this.#shared.clear();
  }

  layer(index: number, shape: LayerShape): Surface {
    if (!this.#layers.has(index)) this.#layers.set(index, new Surface(this.gl, shape));
    return this.#layers.get(index)!;
  }

  /** A layer's picture, if it has one. */
  pictureOf(index: number): Surface | undefined {
    return this.painted.has(index) ? this.#layers.get(index) : undefined;
  }

  /** Where a smooth layer is drawn before it is resolved. */
  multisampled(shape: LayerShape): Surface {
    const key = `multisampled ${keyOf(shape)}`;
    if (!this.#shared.has(key)) this.#shared.set(key, new Surface(this.gl, shape, true));
    return this.#shared.get(key)!;
  }

  /** Gives a layer a spare surface in place of its own, which stays whole until the next swap. */
  swap(index: number, shape: LayerShape): void {
    const spare = this.#shared.get(keyOf(shape)) ?? new Surface(this.gl, shape);
    this.#shared.set(keyOf(shape), this.layer(index, shape));
    this.#layers.set(index, spare);
    this.painted.delete(index);
  }
}

function keyOf({ width, height, filter }: Omit<LayerShape, 'persistent'>): string {
  return `${width} ${height} ${filter}`;
}
