import type { Vec2 } from '../vector';
import { crossesRay, spansHeight } from './segments';
import { edgeCount, nextCorner, type Figure } from './shapes';

/** Square cells, from a top left corner. */
export interface Grid extends Vec2 {
  cellSize: number;
  columns: number;
  rows: number;
}

interface Edge {
  a: Vec2;
  b: Vec2;
}

/** A block of no more cells than this is measured cell by cell. */
const LEAF_CELLS = 16;

/**
 * The signed distance at the centre of each cell, row by row. The grid is halved again and again,
 * and each half drops the edges that cannot be nearest to any cell of it, so few are left to measure.
 */
export function sampleDistances(figure: Figure, grid: Grid): Float32Array {
  const { corners, radius } = figure;
  const { cellSize, columns, rows } = grid;
  const values = new Float32Array(columns * rows);
  const allEdges = Array.from({ length: edgeCount(figure) }, (_, i) => ({
    a: corners[i],
    b: nextCorner(corners, i),
  }));
  const xOf = (column: number): number => grid.x + (column + 0.5) * cellSize;
  const yOf = (row: number): number => grid.y + (row + 0.5) * cellSize;

  function fill(left: number, top: number, across: number, down: number, given: Edge[]): void {
    const reach = (cellSize / 2) * Math.sqrt(across * across + down * down);
    const edges = contenders(given, xOf(left + (across - 1) / 2), yOf(top + (down - 1) / 2), reach);
    if (across * down <= LEAF_CELLS) {
      for (let row = top; row < top + down; row++) {
        for (let column = left; column < left + across; column++) {
          values[row * columns + column] = nearest(edges, xOf(column), yOf(row)) - radius;
        }
      }
    } else if (across > down) {
      const half = across >> 1;
      fill(left, top, half, down, edges);
      fill(left + half, top, across - half, down, edges);
    } else {
      const half = down >> 1;
      fill(left, top, across, half, edges);
      fill(left, top + half, across, down - half, edges);
    }
  }

  /** Each edge that passes through a row turns the cells on its left inside out. */
  function negateInside(row: number): void {
    const point = { x: 0, y: yOf(row) };
    for (const { a, b } of allEdges) {
      if (!spansHeight(a, b, point.y)) continue;
      for (let column = 0; column < columns; column++) {
        point.x = xOf(column);
        if (!crossesRay(a, b, point)) break;
        values[row * columns + column] = 0 - values[row * columns + column];
      }
    }
  }

  fill(0, 0, columns, rows, allEdges);
  if (corners.length > 2) for (let row = 0; row < rows; row++) negateInside(row);
  return values;
}

/** The edges that may be nearest to some point within `reach` of (x, y). */
function contenders(edges: Edge[], x: number, y: number, reach: number): Edge[] {
  const furthest = nearest(edges, x, y) + 2 * reach;
  return edges.filter((edge) => squaredGap(edge, x, y) <= furthest * furthest);
}

function nearest(edges: Edge[], x: number, y: number): number {
  let least = Infinity;
  for (let i = 0; i < edges.length; i++) least = Math.min(least, squaredGap(edges[i], x, y));
  return Math.sqrt(least);
}

/** Makes no point on the way, unlike `closestOnSegment`: this runs before the compiler has warmed up. */
function squaredGap({ a, b }: Edge, x: number, y: number): number {
  const alongX = b.x - a.x;
  const alongY = b.y - a.y;
  const squared = alongX * alongX + alongY * alongY;
  const dot = (x - a.x) * alongX + (y - a.y) * alongY;
  const fraction = dot <= 0 ? 0 : dot >= squared ? 1 : dot / squared;
  const gapX = a.x + alongX * fraction - x;
  const gapY = a.y + alongY * fraction - y;
  return gapX * gapX + gapY * gapY;
}
