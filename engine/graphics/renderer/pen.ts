import type { Batch } from './batch';
import { QUAD_WORDS, VERTEX_WORDS } from './plotter';
import type { Paint } from './style';
import { TransformStack } from './transform';

/**
 * Puts quads into a batch, through a transform. Their numbers go by way of fields, because a fraction
 * that is passed to any but the smallest function is first put on the heap.
 */
export class Pen {
  readonly transform = new TransformStack();
  /** Packed as a `Color` is. */
  color = 0;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** The local coordinates of the box's corners. */
  u0 = 0;
  v0 = 0;
  u1 = 0;
  v1 = 0;
  #vertex = 0;

  constructor(readonly batch: Batch) {}

  setBox(left: number, top: number, right: number, bottom: number): void {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  setLocalBox(u0: number, v0: number, u1: number, v1: number): void {
    this.u0 = u0;
    this.v0 = v0;
    this.u1 = u1;
    this.v1 = v1;
  }

  /** Returns the quad's number, as `begin` does. */
  box(paint: Paint): number {
    const quad = this.batch.add(paint);
    const at = quad * QUAD_WORDS;
    const { corners, colors } = this.batch;
    const { a, b, c, d, tx, ty } = this.transform;
    const { left, top, right, bottom } = this;
    corners[at] = a * left + c * top + tx;
    corners[at + 1] = b * left + d * top + ty;
    corners[at + 3] = a * right + c * top + tx;
    corners[at + 4] = b * right + d * top + ty;
    corners[at + 6] = a * right + c * bottom + tx;
    corners[at + 7] = b * right + d * bottom + ty;
    corners[at + 9] = a * left + c * bottom + tx;
    corners[at + 10] = b * left + d * bottom + ty;
    this.batch.setLocalBox(quad, this.u0, this.v0, this.u1, this.v1);
    colors[at + 2] = colors[at + 5] = colors[at + 8] = colors[at + 11] = this.color;
    return quad;
  }

  /** Starts a quad of any shape. Give all four corners, going round it. */
  begin(paint: Paint): number {
    const quad = this.batch.add(paint);
    this.#vertex = 4 * quad;
    return quad;
  }

  /** Its local coordinates are `u0` and `v0`. */
  corner(x: number, y: number): void {
    this.left = x;
    this.top = y;
    this.#place();
  }

  #place(): void {
    const { corners, colors, locals } = this.batch;
    const { a, b, c, d, tx, ty } = this.transform;
    const vertex = this.#vertex++;
    const at = vertex * VERTEX_WORDS;
    corners[at] = a * this.left + c * this.top + tx;
    corners[at + 1] = b * this.left + d * this.top + ty;
    colors[at + 2] = this.color;
    locals[2 * vertex] = this.u0;
    locals[2 * vertex + 1] = this.v0;
  }
}
