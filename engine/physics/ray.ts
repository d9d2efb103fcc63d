import { normalize } from '../math/vector';
import { side, squaredGap, type Figure } from './figure';

/** Where a ray meets a surface, as a fraction of its length, and that surface's unit normal. */
export interface Crossing {
  fraction: number;
  normalX: number;
  normalY: number;
}

/** A segment that is cast at figures. */
export class Ray {
  readonly #dx: number;
  readonly #dy: number;

  constructor(
    readonly x1: number,
    readonly y1: number,
    readonly x2: number,
    readonly y2: number,
  ) {
    this.#dx = x2 - x1;
    this.#dy = y2 - y1;
  }

  /** Where it first enters a figure. It passes out of one that it starts in unnoticed. */
  cast(figure: Figure): Crossing | undefined {
    if (figure.radius > 0) return this.#atRounded(figure);
    if (figure.encloses(this.x1, this.y1)) return undefined;
    const { points: p } = figure;
    let first: Crossing | undefined;
    for (let at = 0; at < figure.edgeCount * 2; at += 2) {
      const next = (at + 2) % p.length;
      first = nearer(first, this.#atEdge(p[at], p[at + 1], p[next], p[next + 1]));
    }
    return first;
  }

  #atRounded({ points, radius }: Figure): Crossing | undefined {
    const [ax, ay, bx = ax, by = ay] = points;
    if (squaredGap(this.x1, this.y1, ax, ay, bx, by) < radius * radius) return undefined;
    let first = this.#atCircle(ax, ay, radius);
    if (points.length === 2) return first;
    first = nearer(first, this.#atCircle(bx, by, radius));
    const across = normalize(ay - by, bx - ax);
    for (const offset of [radius, -radius]) {
      const x = across.x * offset;
      const y = across.y * offset;
      first = nearer(first, this.#atEdge(ax + x, ay + y, bx + x, by + y));
    }
    return first;
  }

  #atCircle(x: number, y: number, radius: number): Crossing | undefined {
    const fromX = this.x1 - x;
    const fromY = this.y1 - y;
    const size = this.#dx * this.#dx + this.#dy * this.#dy;
    const along = fromX * this.#dx + fromY * this.#dy;
    const root = Math.sqrt(
      along * along - size * (fromX * fromX + fromY * fromY - radius * radius),
    );
    const fraction = (-along - root) / size;
    // A miss, or a ray of no length, gives NaN.
    if (!(fraction > 0 && fraction <= 1)) return undefined;
    const normal = normalize(fromX + this.#dx * fraction, fromY + this.#dy * fraction);
    return { fraction, normalX: normal.x + 0, normalY: normal.y + 0 };
  }

  #atEdge(ax: number, ay: number, bx: number, by: number): Crossing | undefined {
    const { x1, y1, x2, y2 } = this;
    // Two edges get the same answer for the corner that they share, so no ray slips between them.
    if (side(ax, ay, x1, y1, x2, y2) * side(bx, by, x1, y1, x2, y2) > 0) return undefined;
    const start = side(x1, y1, ax, ay, bx, by);
    const fraction = start / (start - side(x2, y2, ax, ay, bx, by));
    if (!(fraction > 0 && fraction <= 1)) return undefined;
    const normal = normalize((ay - by) * start, (bx - ax) * start);
    return { fraction, normalX: normal.x + 0, normalY: normal.y + 0 };
  }
}

/** The first of two that tie. */
export function nearer<T extends Crossing>(a: T | undefined, b: T | undefined): T | undefined {
  return a && (!b || a.fraction <= b.fraction) ? a : b;
}
