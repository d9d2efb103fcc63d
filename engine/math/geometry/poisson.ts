import type { Random } from '../random';
import type { Vec2 } from '../vector';
import { squaredDistance } from './segments';
import type { Bounds } from './shapes';

/** Failures round a point before it is given up. More packs tighter, and takes longer. */
const TRIES = 30;
/** About 150,000 points, which is as many as fit in the time that a tick is allowed. */
const MAX_CELLS = 500_000;

/** Bridson's method: grows outwards from one point, over a grid with at most one point a cell. */
export function poissonDisc(area: Bounds, spacing: number, random: Random): Vec2[] {
  const cellSize = spacing * Math.SQRT1_2;
  const columns = Math.floor(area.width / cellSize) + 1;
  const rows = Math.floor(area.height / cellSize) + 1;
  if (columns * rows > MAX_CELLS) {
    throw new RangeError(
      `poissonDisc: a spacing of ${spacing} over this shape's bounds would give more than about 150,000 points`,
    );
  }
  const cells = new Int32Array(columns * rows).fill(-1);
  const points: Vec2[] = [];
  const growing: Vec2[] = [];
  const columnOf = (point: Vec2): number => Math.floor((point.x - area.x) / cellSize);
  const rowOf = (point: Vec2): number => Math.floor((point.y - area.y) / cellSize);

  function place(point: Vec2): void {
    cells[rowOf(point) * columns + columnOf(point)] = points.push(point) - 1;
    growing.push(point);
  }

  function fits(point: Vec2): boolean {
    const x = point.x - area.x;
    const y = point.y - area.y;
    if (x < 0 || y < 0 || x > area.width || y > area.height) return false;
    const column = columnOf(point);
    const row = rowOf(point);
    // About a third of the candidates fail here, which saves searching the cells round them.
    if (cells[row * columns + column] >= 0) return false;
    for (let r = Math.max(0, row - 2); r <= Math.min(rows - 1, row + 2); r++) {
      for (let c = Math.max(0, column - 2); c <= Math.min(columns - 1, column + 2); c++) {
        const other = cells[r * columns + c];
        if (other >= 0 && squaredDistance(points[other], point) < spacing * spacing) return false;
      }
    }
    return true;
  }

  /** Draws from a square and keeps what falls in the ring, which needs no trigonometry. */
  function findRoomNear(centre: Vec2): Vec2 | undefined {
    for (let tries = 0; tries < TRIES;) {
      const x = random.float(-2, 2);
      const y = random.float(-2, 2);
      if (x * x + y * y < 1 || x * x + y * y > 4) continue;
      const candidate = { x: centre.x + x * spacing, y: centre.y + y * spacing };
      if (fits(candidate)) return candidate;
      // Most of the ring lies outside a thin strip, and counting that in full would end it early.
      const outside =
        Math.abs(candidate.x - area.x - area.width / 2) > area.width / 2 ||
        Math.abs(candidate.y - area.y - area.height / 2) > area.height / 2;
      tries += outside ? 1 / 32 : 1;
    }
    return undefined;
  }

  place({ x: area.x + random.float(area.width), y: area.y + random.float(area.height) });
  while (growing.length > 0) {
    const index = random.int(0, growing.length - 1);
    const found = findRoomNear(growing[index]);
    if (found) place(found);
    else {
      growing[index] = growing[growing.length - 1];
      growing.pop();
    }
  }
  return points;
}
