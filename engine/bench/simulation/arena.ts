// The world that both contenders of `colliders` simulate, in pixels.
import { Random } from '../../math/random';
import type { Vec2 } from '../../math/vector';

export const TICKS_PER_RUN = 20;
export const RADIUS = 3;
export const MATERIAL = { friction: 0, restitution: 1, density: 1 };

export const WALLS = [
  { x: 240, y: -10, width: 520, height: 20 },
  { x: 240, y: 280, width: 520, height: 20 },
  { x: -10, y: 135, width: 20, height: 310 },
  { x: 490, y: 135, width: 20, height: 310 },
];

const random = new Random(1);

export const BALLS = Array.from({ length: 500 }, (_, i) => ({
  x: 12 + (i % 25) * 19,
  y: 11 + Math.floor(i / 25) * 13,
  velocityX: random.float(-100, 100),
  velocityY: random.float(-100, 100),
}));

/** Counts the bounces, and sums their points and normals whichever way round they are given. */
export class Tally {
  #count = 0;
  #sum = 0;

  add({ x, y, normalX, normalY }: Vec2 & { normalX: number; normalY: number }): void {
    this.#count++;
    this.#sum += x + 2 * y + Math.abs(normalX + 2 * normalY);
  }

  /** Those two, and where each ball is. */
  with(balls: Vec2[]): number[] {
    return [this.#count, this.#sum, ...balls.flatMap(({ x, y }) => [x, y])];
  }
}
