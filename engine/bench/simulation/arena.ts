// The world that both contenders of `colliders` simulate, in pixels.
import { Random } from '../../math/random';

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
