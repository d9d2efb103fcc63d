import type { Part } from './part';

/** Parts, filed in square cells by where their owners were when they were added. */
export class SpatialHash {
  readonly #cells = new Map<number, Part[]>();

  constructor(
    private readonly cellSize: number,
    parts: Iterable<Part>,
  ) {
    for (const part of parts) this.add(part);
  }

  add(part: Part): void {
    const key = keyOf(this.#index(part.owner.x), this.#index(part.owner.y));
    const cell = this.#cells.get(key);
    if (cell) cell.push(part);
    else this.#cells.set(key, [part]);
  }

  /** Visits at least every part within a cell's size of a point, each once. */
  around(x: number, y: number, visit: (part: Part) => void): void {
    const column = this.#index(x);
    const row = this.#index(y);
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        this.#cells.get(keyOf(column + across, row + down))?.forEach(visit);
      }
    }
  }

  #index(position: number): number {
    return Math.floor(position / this.cellSize);
  }
}

/** Far cells may share a key, which keeps it a small integer. */
function keyOf(column: number, row: number): number {
  return ((column & 0x7fff) << 15) | (row & 0x7fff);
}
