import type { Matrix } from '../frame';
import { turn, turnTo } from './turn';

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

const shift = new Float64Array(5);

/** A stack of affine transforms: (x, y) goes to (a·x + c·y + tx, b·x + d·y + ty). */
export class TransformStack {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  tx = 0;
  ty = 0;
  readonly #saved: number[] = [];
  #depth = 0;

  /** Takes x, y, rotation, scaleX and scaleY from a place in a list. */
  push(values: Float64Array, from: number): void {
    const { a, b, c, d, tx, ty } = this;
    const saved = this.#saved;
    const at = this.#depth++ * 6;
    saved[at] = a;
    saved[at + 1] = b;
    saved[at + 2] = c;
    saved[at + 3] = d;
    saved[at + 4] = tx;
    saved[at + 5] = ty;
    const x = values[from];
    const y = values[from + 1];
    const scaleX = values[from + 3];
    const scaleY = values[from + 4];
    turnTo(values, from + 2);
    const { cos, sin } = turn;
    this.a = (a * cos + c * sin) * scaleX;
    this.b = (b * cos + d * sin) * scaleX;
    this.c = (c * cos - a * sin) * scaleY;
    this.d = (d * cos - b * sin) * scaleY;
    this.tx = a * x + c * y + tx;
    this.ty = b * x + d * y + ty;
  }

  /** Takes x and y from one place in a list, and perhaps a scale from another. */
  pushShift(values: Float64Array, from: number, scaleAt?: number): void {
    shift[0] = values[from];
    shift[1] = values[from + 1];
    shift[3] = shift[4] = scaleAt === undefined ? 1 : values[scaleAt];
    this.push(shift, 0);
  }

  pop(): void {
    const saved = this.#saved;
    const at = --this.#depth * 6;
    this.a = saved[at];
    this.b = saved[at + 1];
    this.c = saved[at + 2];
    this.d = saved[at + 3];
    this.tx = saved[at + 4];
    this.ty = saved[at + 5];
  }

  reset(view = IDENTITY): void {
    this.#depth = 0;
    [this.a, this.b, this.c, this.d, this.tx, this.ty] = view;
  }

  /** Shifts what is drawn so that a local point lands on the pixel grid, unless it is turned. */
  snap(x: number, y: number): void {
    const { a, b, c, d, tx, ty } = this;
    const square = Math.abs(a * b) + Math.abs(c * d) < 1e-9;
    if (!square) return;
    this.tx += Math.round(a * x + c * y + tx) - (a * x + c * y + tx);
    this.ty += Math.round(b * x + d * y + ty) - (b * x + d * y + ty);
  }

  inverse(): Matrix {
    const { a, b, c, d, tx, ty } = this;
    const scale = 1 / (a * d - b * c || 1);
    return [
      d * scale,
      -b * scale,
      -c * scale,
      a * scale,
      (c * ty - d * tx) * scale,
      (b * tx - a * ty) * scale,
    ];
  }

  /** The most that one screen pixel measures along a local axis. */
  pixelSize(): number {
    const { a, b, c, d } = this;
    return 1 / Math.sqrt(Math.min(a * a + b * b, c * c + d * d));
  }
}
