import { PALETTES, rockColor } from '../../games/orblike/walls/palettes';
import { heading } from '../kit';
import { inWindow } from './view';

export const layer = an.layer('figure');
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
