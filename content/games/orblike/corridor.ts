import { wave, type Curve } from './wave';

export const WIDTH = 960;
export const HEIGHT = 270;

const HALF_HEIGHT = 70;
const BAY_INSET = 100;
const BAY_SEGMENTS = 14;
/** Where each long wall has its corners. One of them falls on the pinch. */
const CORNERS = { first: 112, last: 848, step: 16 };
const PINCH = { x: 240, before: 80, after: 160 };

/** The numbers that shape a corridor. All are in pixels, but for the last two. */
export const RECIPE = {
  /** How far the whole corridor swings up and down. */
  meander: 18,
  /** How far its two walls swell apart and together. */
  swell: 12,
  /** How far each wall ripples by itself. */
  ripple: 6,
  /** How far each corner is knocked across the wall. It is knocked 0.4 of that along it. */
  jitter: 5,
  /** How far each wall reaches in at the pinch. */
  pinchDepth: 50,
  /** The most that a bay is out of round, as a share of its radius. */
  wobble: 0.1,
  /** Whether the noise dies away towards the pinch, so that no seed can close it. */
  fadeNoise: true,
};
export type Recipe = typeof RECIPE;

/** The middle of the narrow place, and how far it is from wall to wall there. */
export interface Pinch extends Vec2 {
  gap: number;
}

export interface Corridor {
  /** A simple polygon, clockwise on screen. */
  outline: Vec2[];
  /** The outline's two long walls, each from left to right. */
  upper: Vec2[];
  lower: Vec2[];
  spawn: Vec2;
  exit: Vec2;
  pinch: Pinch;
  /** The y of the corridor's middle, at any x. */
  centre: Curve;
}

/** A winding passage with a round bay at each end, and one narrow place that is always 40 across. */
export function generateCorridor(random: Random, changes: Partial<Recipe> = {}): Corridor {
  const recipe = { ...RECIPE, ...changes };
  const meander = wave(random, 3, recipe.meander, 0.004);
  const swell = wave(random, 2, recipe.swell, 0.007);
  const noiseShare: Curve = (x) => (recipe.fadeNoise ? 1 - bump(x) : 1);
  const centre: Curve = (x) => HEIGHT / 2 + meander(x);
  const halfHeight: Curve = (x) =>
    HALF_HEIGHT - recipe.pinchDepth * bump(x) + noiseShare(x) * swell(x);
  const knock = (): { across: number; along: number } => ({
    across: random.float(-1, 1) * recipe.jitter,
    along: random.float(-0.4, 0.4) * recipe.jitter,
  });

  /** The upper (-1) or lower (1) wall. It stops short of the bays, or the outline would cross itself. */
  function edge(side: number): Vec2[] {
    const ripple = wave(random, 2, recipe.ripple, 0.02);
    const points: Vec2[] = [];
    for (let x = CORNERS.first; x <= CORNERS.last; x += CORNERS.step) {
      const { across, along } = knock();
      points.push({
        x: x + noiseShare(x) * along,
        y: centre(x) + side * halfHeight(x) + noiseShare(x) * (ripple(x) + across),
      });
    }
    return points;
  }

  /** Half a circle round `x`, clockwise from the angle `start`. */
  function bay(x: number, start: number): Vec2[] {
    // Two octaves add up to 1.875 times the amplitude.
    const wobble = wave(random, 2, recipe.wobble / 1.875, 1);
    return Array.from({ length: BAY_SEGMENTS + 1 }, (_, index) => {
      const turn = start + (Math.PI * index) / BAY_SEGMENTS;
      const { across, along } = knock();
      const offset = rotate(halfHeight(x) * (1 + wobble(turn)) + across, along, turn);
      return { x: x + offset.x, y: centre(x) + offset.y };
    });
  }

  const [upper, lower] = [edge(-1), edge(1)];
  const narrowest = (PINCH.x - CORNERS.first) / CORNERS.step;
  const [top, bottom] = [upper[narrowest].y, lower[narrowest].y];
  return {
    outline: [
      ...upper,
      ...bay(WIDTH - BAY_INSET, -Math.PI / 2),
      ...lower.toReversed(),
      ...bay(BAY_INSET, Math.PI / 2),
    ],
    upper,
    lower,
    spawn: { x: 80, y: centre(80) },
    exit: { x: 880, y: centre(880) },
    pinch: { x: PINCH.x, y: (top + bottom) / 2, gap: bottom - top },
    centre,
  };
}

/** 1 at the pinch, and 0 away from it. It falls half as fast on the far side. */
function bump(x: number): number {
  const away = x < PINCH.x ? (PINCH.x - x) / PINCH.before : (x - PINCH.x) / PINCH.after;
  return away >= 1 ? 0 : (1 + Math.cos(Math.PI * away)) / 2;
}
