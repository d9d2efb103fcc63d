const CELL = 36;
export const ROWS = 6;
/** A lane for each column between the banks. Each repeats for ever, with a log at each `#`. */
const LANES = ['####...', '..##..', '###....', '###....', '##..#', '##..#', '.###.', '.###.'];
/** The columns of the banks. */
export const [NEAR, FAR] = [0, LANES.length + 1];

/** The middle of a cell, on the screen. */
export function placeOf(column: number, row: number): Vec2 {
  return { x: 42 + 44 * column, y: 18 + CELL * row };
}

/** Lanes of logs, which move a row at a time, up and down by turns. */
export class River extends GameObject<{ layer: Layer }> {
  /** How many rows they have moved. */
  flowed = 0;
  private shown = 0;

  /** The rows that a column moves by in one step. */
  currentAt(column: number): number {
    if (column === NEAR || column === FAR) return 0;
    return column % 2 === 0 ? -1 : 1;
  }

  hasFooting(column: number, row: number): boolean {
    if (column === NEAR || column === FAR) return true;
    const lane = LANES[column - 1];
    return lane[loop(row - this.currentAt(column) * this.flowed, lane.length)] === '#';
  }

  update(dt: number): void {
    const { layer } = this.props;
    this.shown = lerpDt(0.9, 0.15, dt, this.shown, this.flowed);
    layer.rectangle(0, 0, an.width, an.height, darken(colors.green, 0.3));
    layer.rectangle(64, 0, 44 * LANES.length, an.height, darken(colors.blue2, 0.4));
    for (let column = NEAR + 1; column < FAR; column++) {
      const lag = this.currentAt(column) * (this.shown - this.flowed);
      for (let row = -1; row <= ROWS; row++) {
        if (!this.hasFooting(column, row)) continue;
        const { x, y } = placeOf(column, row + lag);
        layer.roundedRectangle(x - 16, y - 17, 32, 34, 6, darken(colors.orange, 0.5));
      }
    }
  }
}
