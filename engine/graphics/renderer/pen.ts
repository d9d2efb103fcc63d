import type { Batch } from './batch';
import { TransformStack } from './transform';

/** Puts quads into a batch, through a transform. */
export class Pen {
  readonly transform = new TransformStack();

  constructor(readonly batch: Batch) {}

  vertex(x: number, y: number, localX: number, localY: number): void {
    const { a, b, c, d, tx, ty } = this.transform;
    this.batch.vertex(a * x + c * y + tx, b * x + d * y + ty, localX, localY);
  }

  /** A box whose corners get the local coordinates from (u0, v0) to (u1, v1). */
  box(
    left: number,
    top: number,
    right: number,
    bottom: number,
    u0: number,
    v0: number,
    u1: number,
    v1: number,
  ): void {
    this.vertex(left, top, u0, v0);
    this.vertex(right, top, u1, v0);
    this.vertex(right, bottom, u1, v1);
    this.vertex(left, bottom, u0, v1);
  }
}
