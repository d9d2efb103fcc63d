import { PALETTES, rockColor, type Palette, type PaletteName } from './palettes';

/** Names the palette at a place in the world. Where it names none, the current one is used. */
export type ClassifyRegion = (x: number, y: number) => PaletteName | undefined;

/** A map's colours, at one texel for each cell of its distance field. */
export interface Textures {
  /** The gradient. */
  rock: Image;
  /** Each place's `wall` colour. The floor and the edge are shades of it. */
  wall: Image;
  /** For the shimmer, if any part has one: red is how much, and green is the depth. */
  sheen: Image | undefined;
}

const STEPS = 128;

/** Turns distances into colours. It only reads the field, so a new palette costs very little. */
export function bake(
  field: DistanceField,
  fade: number,
  current: PaletteName,
  classifyRegion?: ClassifyRegion,
): Textures {
  const { area, cellSize, columns, rows, values } = field;
  const used: Palette[] = [PALETTES[current]];
  /** Each cell's place in `used`. */
  const regions = new Uint8Array(values.length);
  for (let cell = 0; classifyRegion && cell < values.length; cell++) {
    const x = area.x + ((cell % columns) + 0.5) * cellSize;
    const y = area.y + (Math.floor(cell / columns) + 0.5) * cellSize;
    const palette = PALETTES[classifyRegion(x, y) ?? current];
    if (!used.includes(palette)) used.push(palette);
    regions[cell] = used.indexOf(palette);
  }

  /** Thousands of texels share a few hundred colours, so those are worked out first. */
  function texture(colorAt: (palette: Palette, depth: number) => Color): Image {
    const rampOf = (palette: Palette): Color[] =>
      Array.from({ length: STEPS + 1 }, (_, step) => colorAt(palette, step / STEPS));
    const ramps = used.map(rampOf);
    const texel = (column: number, row: number): Color => {
      const cell = row * columns + column;
      const depth = clamp(values[cell] / fade, 0, 1);
      return ramps[regions[cell]][Math.round(depth * STEPS)];
    };
    return an.imageFromPixels(columns, rows, texel, { filter: 'smooth' });
  }

  return {
    rock: texture(rockColor),
    wall: texture(({ wall }) => wall),
    sheen: used.some(({ shimmers }) => shimmers)
      ? texture(({ shimmers }, depth) => rgba(shimmers ? 255 : 0, depth * 255, 0))
      : undefined,
  };
}
