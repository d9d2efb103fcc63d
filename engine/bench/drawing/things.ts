// The scene that every contender draws.
import { Random } from '../../math/random';

export const WIDTH = 480;
export const HEIGHT = 270;
export const COUNT = 10_000;
export const SPRITE_SIZE = 8;
export const FRAME_SECONDS = 1 / 60;
export const BACKGROUND = 0x111111;

export interface Thing {
  x: number;
  y: number;
  /** Radians, clockwise. */
  angle: number;
  readonly velocityX: number;
  readonly velocityY: number;
  readonly spin: number;
  readonly radius: number;
  /** 0xRRGGBB. */
  readonly rgb: number;
}

const random = new Random(1);

export const things: readonly Thing[] = Array.from({ length: COUNT }, () => ({
  x: random.float(0, WIDTH),
  y: random.float(0, HEIGHT),
  angle: random.float(0, 2 * Math.PI),
  velocityX: random.float(-60, 60),
  velocityY: random.float(-60, 60),
  spin: random.float(-3, 3),
  radius: random.float(2, 6),
  rgb: random.int(0, 0xffffff),
}));

/** How far the things have been moved, in seconds. */
export const clock = { seconds: 0 };

export function move(seconds = FRAME_SECONDS): void {
  clock.seconds += seconds;
  for (let i = 0; i < COUNT; i++) {
    const thing = things[i];
    const x = thing.x + thing.velocityX * seconds;
    const y = thing.y + thing.velocityY * seconds;
    thing.x = x < 0 ? x + WIDTH : x > WIDTH ? x - WIDTH : x;
    thing.y = y < 0 ? y + HEIGHT : y > HEIGHT ? y - HEIGHT : y;
    thing.angle += thing.spin * seconds;
  }
}

/** Each quarter has its own colour, so that a sprite which is turned or flipped wrongly shows. */
export function spriteCanvas(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = SPRITE_SIZE;
  const context = canvas.getContext('2d')!;
  const half = SPRITE_SIZE / 2;
  ['#d84654', '#ffb833', '#52b3cb', '#79b159'].forEach((colour, quarter) => {
    context.fillStyle = colour;
    context.fillRect((quarter % 2) * half, Math.floor(quarter / 2) * half, half, half);
  });
  return canvas;
}

export function channelsOf(rgb: number): [number, number, number] {
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}
