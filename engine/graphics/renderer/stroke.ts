import type { Pen } from './pen';
import { Paint } from './style';

/** A corner sharper than this many half-widths is cut off instead of coming to a point. */
const MITER_LIMIT = 4;

/**
 * Draws lines through points, as quads between rungs that cross the line. The quads share edges and
 * do not overlap, so a translucent line has no dark joints.
 */
export class Stroker {
  /** Where each point is in the command, less those that repeat. */
  #path = new Int32Array(64);
  /** The x and y of each rung's left end, then of its right. */
  #rungs = new Float64Array(8 * 64);

  constructor(private readonly pen: Pen) {}

  /** Takes a polyline command's arguments. */
  draw(values: Float64Array, at: number, end: number): void {
    const { pen } = this;
    const closed = values[at + 2] === 1;
    const points = this.#findPath(values, at + 3, end, closed);
    if (points < 2) return;
    const length = this.#findRungs(values, at + 1, points, closed);
    const rungs = this.#rungs;
    pen.color = values[at];
    for (let rung = 0; rung < (closed ? length : length - 4); rung += 4) {
      const next = (rung + 4) % length;
      pen.begin(Paint.Solid);
      pen.corner(rungs[rung], rungs[rung + 1]);
      pen.corner(rungs[next], rungs[next + 1]);
      pen.corner(rungs[next + 2], rungs[next + 3]);
      pen.corner(rungs[rung + 2], rungs[rung + 3]);
    }
  }

  /** Returns how many points there are. */
  #findPath(values: Float64Array, from: number, to: number, closed: boolean): number {
    if (to - from > 2 * this.#path.length) {
      this.#path = new Int32Array(to - from);
      this.#rungs = new Float64Array(8 * (to - from));
    }
    const path = this.#path;
    let count = 0;
    for (let at = from; at < to; at += 2) {
      if (count === 0 || !isSamePoint(values, at, path[count - 1])) path[count++] = at;
    }
    return closed && count > 1 && isSamePoint(values, from, path[count - 1]) ? count - 1 : count;
  }

  /** Returns how many numbers they take. */
  #findRungs(values: Float64Array, widthAt: number, count: number, closed: boolean): number {
    const path = this.#path;
    const rungs = this.#rungs;
    const half = values[widthAt] / 2;
    let length = 0;
    let inX = 0;
    let inY = 0;
    // The first turn only finds the normal of the segment that leads to the first point.
    for (let point = -1; point < count; point++) {
      const segment = closed ? (point + count) % count : Math.min(Math.max(point, 0), count - 2);
      const dx = values[path[(segment + 1) % count]] - values[path[segment]];
      const dy = values[path[(segment + 1) % count] + 1] - values[path[segment] + 1];
      const size = Math.sqrt(dx * dx + dy * dy);
      const outX = -dy / size;
      const outY = dx / size;
      const agreement = 1 + inX * outX + inY * outY;
      const isMitered = agreement > 2 / (MITER_LIMIT * MITER_LIMIT);
      for (let rung = 0; point >= 0 && rung < (isMitered ? 1 : 2); rung++) {
        const offsetX = half * (isMitered ? (inX + outX) / agreement : rung ? outX : inX);
        const offsetY = half * (isMitered ? (inY + outY) / agreement : rung ? outY : inY);
        rungs[length++] = values[path[point]] + offsetX;
        rungs[length++] = values[path[point] + 1] + offsetY;
        rungs[length++] = values[path[point]] - offsetX;
        rungs[length++] = values[path[point] + 1] - offsetY;
      }
      inX = outX;
      inY = outY;
    }
    return length;
  }
}

function isSamePoint(values: Float64Array, first: number, second: number): boolean {
  return values[first] === values[second] && values[first + 1] === values[second + 1];
}
