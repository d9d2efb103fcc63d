import { checkNumber, checkNumbers, checkPositive, checkWhole, reject } from '../../core/check';
import type { Vec2 } from '../../math/vector';

/** A grid with a direction in each cell. */
export interface FlowGrid {
  /** In pixels. */
  cellWidth: number;
  /** In pixels. */
  cellHeight: number;
  /** How many cells across. */
  columns: number;
  /** How many cells down. */
  rows: number;
  /** Radians, at `row * columns + column`. A cell with none gives no force. */
  angles: ArrayLike<number | undefined>;
  /** The grid's left edge, in pixels. @defaultValue 0 */
  originX?: number;
  /** The grid's top edge, in pixels. @defaultValue 0 */
  originY?: number;
}

/** Which way to go at each place: a grid, or a function from pixels to radians or to nothing. */
export type FlowField = FlowGrid | ((x: number, y: number) => number | undefined);

export function flowAt(call: string, field: FlowField, { x, y }: Vec2): number | undefined {
  const angle = typeof field === 'function' ? field(x, y) : cellAt(call, field, x, y);
  if (angle !== undefined) checkNumber(call, "the field's angle", angle);
  return angle;
}

function cellAt(call: string, grid: FlowGrid, x: number, y: number): number | undefined {
  if (typeof grid?.angles !== 'object')
    reject(call, 'field', 'a function or a grid of angles', grid);
  const { cellWidth, cellHeight, columns, rows, originX = 0, originY = 0 } = grid;
  checkPositive(call, 'cellWidth', cellWidth);
  checkPositive(call, 'cellHeight', cellHeight);
  checkWhole(call, 'columns', columns, 0);
  checkWhole(call, 'rows', rows, 0);
  if (!Number.isFinite(originX + originY)) checkNumbers(call, { originX, originY });
  const column = Math.floor((x - originX) / cellWidth);
  const row = Math.floor((y - originY) / cellHeight);
  const inside = column >= 0 && column < columns && row >= 0 && row < rows;
  return inside ? grid.angles[row * columns + column] : undefined;
}
