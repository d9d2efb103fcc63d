import { ROAD_RADIUS, roadDistance } from './road';

export const CENTRE: Vec2 = { x: 240, y: 135 };
/** Buildings stand on a grid of this many pixels, with the core on its middle cell. */
export const CELL = 22;

export function gap(a: Vec2, b: Vec2): number {
  return distance(a.x, a.y, b.x, b.y);
}

/** The cell this many columns and rows from the core. */
export function cell(column: number, row: number): Vec2 {
  return { x: CENTRE.x + column * CELL, y: CENTRE.y + row * CELL };
}

/** Every cell that is inside the loop and clear of the road, the core's included. */
export const plots: Vec2[] = [];
for (let row = -4; row <= 4; row++) {
  for (let column = -8; column <= 8; column++) {
    if (roadDistance(cell(column, row)) < -ROAD_RADIUS - 10) plots.push(cell(column, row));
  }
}

/** The cell under a point. A near miss counts as the plot beside it, for the sake of thumbs. */
export function cellAt(point: Vec2): Vec2 {
  const nearest = plots.reduce((a, b) => (gap(b, point) < gap(a, point) ? b : a));
  if (gap(nearest, point) < CELL * 0.8) return nearest;
  return cell(Math.round((point.x - CENTRE.x) / CELL), Math.round((point.y - CENTRE.y) / CELL));
}
