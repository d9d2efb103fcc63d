/** Finds room for boxes in a square, in rows from the top. */
export class Shelves {
  #x = 0;
  #y = 0;
  #rowHeight = 0;

  constructor(private readonly size: number) {}

  /** Where the box's top left corner goes, unless the square is full. */
  place(width: number, height: number): { x: number; y: number } | undefined {
    const startsRow = this.#x + width > this.size;
    const [x, y] = startsRow ? [0, this.#y + this.#rowHeight] : [this.#x, this.#y];
    if (y + height > this.size) return undefined;
    this.#rowHeight = Math.max(startsRow ? 0 : this.#rowHeight, height);
    [this.#x, this.#y] = [x + width, y];
    return { x, y };
  }

  clear(): void {
    this.#x = this.#y = this.#rowHeight = 0;
  }
}
