import { checkNumbers } from '../../core/check';
import { clamp, lerp } from '../scalar';
import { sampleDistances } from './sample-distances';
import type { Bounds, Figure } from './shapes';

/** As many as the largest texture holds. */
const MAX_CELLS = 2048 * 2048;

/** A shape's signed distances, worked out once on a grid. `geometry.distanceField` makes one. */
export class DistanceField {
  /** What the grid covers: the area asked for, grown to the right and down to whole cells. */
  readonly area: Readonly<Bounds>;
  /** The side of a cell, in pixels. */
  readonly cellSize: number;
  /** How many cells across it is. */
  readonly columns: number;
  /** How many cells down it is. */
  readonly rows: number;
  /** Pixels from each cell's centre to the outline, negative inside, at `row * columns + column`. */
  readonly values: Float32Array;

  /** @internal */
  constructor(figure: Figure, { x, y, width, height }: Bounds, cellSize: number) {
    const columns = Math.max(1, Math.ceil(width / cellSize));
    const rows = Math.max(1, Math.ceil(height / cellSize));
    if (columns * rows > MAX_CELLS) {
      throw new RangeError(`distanceField: ${columns}×${rows} cells is more than 2048×2048`);
    }
    this.area = { x, y, width: columns * cellSize, height: rows * cellSize };
    this.cellSize = cellSize;
    this.columns = columns;
    this.rows = rows;
    this.values = sampleDistances(figure, { x, y, cellSize, columns, rows });
  }

  /** The distance at a point, blended from the four nearest cells. Off the grid, its edge's. */
  at(x: number, y: number): number {
    if (!Number.isFinite(x + y)) checkNumbers('at', { x, y });
    const { area, cellSize, columns, rows, values } = this;
    const across = clamp((x - area.x) / cellSize - 0.5, 0, columns - 1);
    const down = clamp((y - area.y) / cellSize - 0.5, 0, rows - 1);
    const inRow = (row: number): number =>
      lerp(
        across % 1,
        values[row * columns + Math.floor(across)],
        values[row * columns + Math.ceil(across)],
      );
    return lerp(down % 1, inRow(Math.floor(down)), inRow(Math.ceil(down)));
  }
}
