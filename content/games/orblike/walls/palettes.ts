/** Two colours, from which all of a map's others are made. */
export interface Palette {
  /** Darkened, it gives the floor, the edge and the rock beside it. */
  wall: Color;
  /** Darkened, it gives the rock far from the edge. */
  wall2: Color;
  shimmers?: boolean;
}

export const PALETTES = {
  tide: { wall: colors.blue2, wall2: color('#a03ce6') },
  ember: { wall: colors.orange, wall2: color('#b8235a') },
  moss: { wall: colors.green, wall2: color('#1478b4') },
  dusk: { wall: colors.purple, wall2: color('#3550e0') },
  lagoon: { wall: color('#3fc1c0'), wall2: color('#4a35c8') },
  garnet: { wall: colors.red, wall2: color('#4b2bb0') },
  opal: { wall: color('#a4a8e0'), wall2: color('#6a5acd'), shimmers: true },
} satisfies Record<string, Palette>;

export type PaletteName = keyof typeof PALETTES;

/** How much of `wall` each part of a map has. */
export const SHADES = { floor: 0.18, face: 0.27, rock: 0.4, edge: 0.6 };
const DEEP_SHADE = 0.3;

/** The rock's colour, from 0 at the edge to 1 where the gradient ends. */
export function rockColor({ wall, wall2 }: Palette, depth: number): Color {
  return mix(darken(wall, SHADES.rock), darken(wall2, DEEP_SHADE), depth);
}
