import { PALETTES, rockColor, SHADES } from '../../games/orblike/walls/palettes';
import { heading } from '../kit';
import { inWindow } from './view';

export const layer = an.layer('figure');
export const FLOOR = darken(PALETTES.tide.wall, SHADES.floor);
const ZOOM = 3;
const PANEL = { y: 32, width: 152, height: 232 };

/** The gradient as a picture. With `masked`, every texel whose centre is on the floor is clear. */
export function gradientImage(field: DistanceField, masked: boolean): Image {
  const texel = (column: number, row: number): Color => {
    const depth = field.values[row * field.columns + column];
    const shade = rockColor(PALETTES.tide, clamp(depth / 200, 0, 1));
    return withAlpha(shade, masked && depth < 0 ? 0 : 255);
  };
  return an.imageFromPixels(field.columns, field.rows, texel, { filter: 'smooth' });
}

/** Counts the pixels of rock, more than 1 from the edge and so clear of its line, that a mask leaves see-through. */
export function countLeaks(mask: DistanceField, outline: Vec2[]): number {
  const { area, cellSize, columns, rows, values } = mask;
  const exact = geometry.distanceField(outline, area, 1);
  // Each pixel is a blend of the four texels round it, so one clear texel among them is enough.
  const texelsRound = (pixel: number, count: number): number[] =>
    [Math.floor, Math.ceil].map((round) =>
      clamp(round((pixel + 0.5) / cellSize - 0.5), 0, count - 1),
    );
  const leaks = (depth: number, pixel: number): boolean =>
    depth > 1 &&
    texelsRound(Math.floor(pixel / exact.columns), rows).some((row) =>
      texelsRound(pixel % exact.columns, columns).some(
        (column) => values[row * columns + column] < 0,
      ),
    );
  return exact.values.filter(leaks).length;
}

/** One of three close-ups of the same place. */
export function closeUp(
  index: number,
  title: string,
  shade: Color,
  focus: Vec2,
  draw: () => void,
): void {
  const x = 6 + index * (PANEL.width + 6);
  heading(layer, title, x + PANEL.width / 2, 17, shade);
  inWindow(layer, { ...PANEL, x }, focus, ZOOM, draw);
}
