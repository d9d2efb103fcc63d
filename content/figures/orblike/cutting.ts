import { generateCorridor } from '../../games/orblike/corridor';
import { heading, ink } from '../kit';
import { drawTriangles } from './view';

const layer = an.layer('figure');

export interface Shape {
  outline: Vec2[];
  holes: Vec2[][];
}

const place = (sides: number, radius: number, x: number, y: number): Vec2[] =>
  geometry.transform(geometry.regularPolygon(sides, radius), { x, y, rotation: 0.1 });
const points = (...flat: number[]): Vec2[] => geometry.transform(flat, {});
const BOX = points(12, 34, 468, 34, 468, 260, 12, 260);

export const SHAPE_NAMES = ['one hole', 'two holes', 'corridor'] as const;

export function makeShape(name: (typeof SHAPE_NAMES)[number]): Shape {
  if (name === 'one hole') return { outline: BOX, holes: [place(16, 76, 240, 147)] };
  if (name === 'two holes') {
    return {
      outline: points(12, 34, 230, 34, 230, 130, 468, 130, 468, 260, 12, 260),
      holes: [place(12, 52, 110, 106), place(3, 44, 330, 196)],
    };
  }
  const { outline } = generateCorridor(an.random);
  return { outline: BOX, holes: [geometry.transform(outline, { x: 19, y: 85, scale: 0.46 })] };
}

/** A shape, the triangles cut so far, and its bridges, which grow as `bridged` goes from 0 to 1. */
export function drawCutting(
  { outline, holes }: Shape,
  bridges: Vec2[][],
  bridged: number,
  triangles: Vec2[][],
  title: string,
): void {
  heading(layer, title, 240, 17);
  layer.polygon(outline, ink.line);
  for (const hole of holes) layer.polygon(hole, colors.bg);
  drawTriangles(layer, triangles);
  for (const ring of [outline, ...holes]) layer.polygonLine(ring, colors.fg, { lineWidth: 2 });
  if (bridged === 0) return;
  for (const [from, to] of bridges) {
    const tip = { x: lerp(bridged, from.x, to.x), y: lerp(bridged, from.y, to.y) };
    layer.line(from.x, from.y, tip.x, tip.y, 2, ink.accent);
    for (const { x, y } of [from, tip]) layer.circle(x, y, 4, ink.accent);
  }
}
