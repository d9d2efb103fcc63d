import { above, dot, lozenge, path, ring, without, type Mark } from './marks';

/** How far a symbol reaches from its centre, in pixels. */
export const SYMBOL_SIZE = 6;

/** Four families of eight, each in a row of the sheet. */
export const FAMILY = { sky: 0, rune: 1, water: 2, grit: 3 };
export const FAMILY_SIZE = 8;

export const DESIGNS: Record<string, Mark[]> = {
  sun: [ring(0, 0, 5), dot(0, 0, 2)],
  moon: [without(dot(0, 0, 6), dot(3, -2, 4.6))],
  star: [lozenge(4), path(0, -5, 0, 5), path(-5, 0, 5, 0)],
  halo: [ring(0, 0, 3.5)],
  dawn: [above(1, dot(0, 1, 4)), path(-5, 3, 5, 3)],
  twins: [ring(-2, 2, 2.6), dot(4, -4, 2)],
  rainbow: [above(3, ring(0, 3, 5)), above(3, dot(0, 3, 2))],
  compass: [
    dot(0, 0, 2),
    path(0, -5, 0, -4),
    path(0, 5, 0, 4),
    path(-5, 0, -4, 0),
    path(5, 0, 4, 0),
  ],

  gate: [path(-5, -4, 5, -4), path(-3, -4, -3, 4), path(3, -4, 3, 4)],
  fork: [path(-4, -4, -4, 0, 4, 0, 4, -4), path(0, -5, 0, 5)],
  maze: [path(-4, 4, -4, -4, 4, -4, 4, 4, 0, 4, 0, 0)],
  key: [ring(0, -2, 2.6), path(0, 1, 0, 5, 3, 5)],
  peak: [path(0, -4, 5, 4, -5, 4, 0, -4)],
  gem: [without(lozenge(6), lozenge(3))],
  hourglass: [path(-4, -4, 4, -4, -4, 4, 4, 4, -4, -4)],
  sprout: [path(-4, -4, 0, 0, 4, -4), path(0, 0, 0, 5)],

  ripple: [path(-5, 1, -2, -2, 2, 2, 5, -1)],
  dash: [path(-5, 0, 5, 0)],
  wake: [path(-5, -2, 1, -2), path(-1, 2, 5, 2)],
  comet: [path(-5, 0, -1, 0), dot(3, 0, 2.2)],
  dart: [path(-1, -3, 2, 0, -1, 3)],
  fish: [dot(2, 0, 3), path(-5, -2, -2, 0, -5, 2), path(-2, 0, 5, 0)],
  drops: [dot(-4, 0), dot(0, 0), dot(4, 0)],
  eddy: [path(-5, 2, 3, 2, 5, 0, 3, -2, 1, -2)],

  speck: [dot(0, 0)],
  pebble: [dot(0, 0, 2)],
  pair: [dot(-2, 1, 2), dot(3, -2)],
  trio: [dot(0, -2), dot(-3, 2), dot(3, 2)],
  spark: [path(-2, 0, 2, 0), path(0, -2, 0, 2)],
  chip: [lozenge(3)],
  bubble: [ring(0, 0, 2.2)],
  splinter: [path(-2, 2, 2, -2)],
};
