export const WIDTH = 960;
export const HEIGHT = 270;

const HALF_HEIGHT = 70;
const BAY_INSET = 100;
const BAY_SEGMENTS = 14;
const PINCH = { x: 240, depth: 50, before: 80, after: 160 };
const JITTER = { across: 5, along: 2 };

export interface Corridor {
  /** A simple polygon, clockwise on screen. */
  outline: Vec2[];
  spawn: Vec2;
  exit: Vec2;
}

type Curve = (x: number) => number;

/** A winding passage with a round bay at each end, and one narrow place that is always 40 across. */
export function generateCorridor(random: Random): Corridor {
  const centreWave = wave(random, 3, 18, 0.004);
  const widthWave = wave(random, 2, 12, 0.007);
  const centre: Curve = (x) => HEIGHT / 2 + centreWave(x);
  const halfHeight: Curve = (x) =>
    HALF_HEIGHT - PINCH.depth * pinch(x) + noiseShare(x) * widthWave(x);
  const jitter = (reach: number): number => random.float(-reach, reach);

  /** The upper (-1) or lower (1) wall. It stops short of the bays, or the outline would cross itself. */
  function edge(side: number): Vec2[] {
    const roughness = wave(random, 2, 6, 0.02);
    const points: Vec2[] = [];
    for (let x = 112; x <= 848; x += 16) {
      const noise = noiseShare(x) * (roughness(x) + jitter(JITTER.across));
      points.push({
        x: x + noiseShare(x) * jitter(JITTER.along),
        y: centre(x) + side * halfHeight(x) + noise,
      });
    }
    return points;
  }

  /** Half a circle round `x`, clockwise from the angle `start`. */
  function bay(x: number, start: number): Vec2[] {
    // Two octaves add up to 1.875 times the amplitude, so this wobbles by up to 10%.
    const wobble = wave(random, 2, 0.1 / 1.875, 2);
    return Array.from({ length: BAY_SEGMENTS + 1 }, (_, index) => {
      const turn = start + (Math.PI * index) / BAY_SEGMENTS;
      const radius = halfHeight(x) * (1 + wobble(turn)) + jitter(JITTER.across);
      const offset = rotate(radius, jitter(JITTER.along), turn);
      return { x: x + offset.x, y: centre(x) + offset.y };
    });
  }

  return {
    outline: [
      ...edge(-1),
      ...bay(WIDTH - BAY_INSET, -Math.PI / 2),
      ...edge(1).reverse(),
      ...bay(BAY_INSET, Math.PI / 2),
    ],
    spawn: { x: 80, y: centre(80) },
    exit: { x: 880, y: centre(880) },
  };
}

/** A sum of sines, each faster and fainter than the one before. */
function wave(random: Random, octaves: number, amplitude: number, frequency: number): Curve {
  const phases = Array.from({ length: octaves }, () => random.angle());
  return (x) =>
    phases.reduce((sum, phase, index) => {
      const octave = index + 1;
      return sum + (amplitude / (0.8 * octave)) * Math.sin(1.3 * frequency * octave * x + phase);
    }, 0);
}

/** A smooth bump: 1 at the pinch, and 0 away from it. */
function pinch(x: number): number {
  const away = x < PINCH.x ? (PINCH.x - x) / PINCH.before : (x - PINCH.x) / PINCH.after;
  return away >= 1 ? 0 : (1 + Math.cos(Math.PI * away)) / 2;
}

/** How much noise is let through. None is at the pinch, so no seed can close it. */
function noiseShare(x: number): number {
  return 1 - pinch(x);
}
