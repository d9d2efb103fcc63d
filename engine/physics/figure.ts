import { length } from '../math/vector';

/**
 * A shape as sensors, queries and rays see it: everything within `radius` of a run of points. Unlike
 * Box2D's fixtures it is in one piece, has no skin, and has one side to a chain.
 */
export class Figure {
  /** A circle has one edge, of no length. */
  readonly edgeCount: number;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  constructor(
    readonly kind: 'circle' | 'capsule' | 'polygon' | 'chain',
    readonly points: number[],
    readonly radius = 0,
    readonly closed = kind === 'polygon',
  ) {
    this.edgeCount = closed ? points.length / 2 : Math.max(1, points.length / 2 - 1);
    this.#measure();
  }

  /** How far it extends from the origin. */
  get reach(): number {
    const { points } = this;
    let most = 0;
    for (let at = 0; at < points.length; at += 2) {
      most = Math.max(most, length(points[at], points[at + 1]));
    }
    return most + this.radius;
  }

  copy(): Figure {
    return new Figure(this.kind, [...this.points], this.radius, this.closed);
  }

  /** Becomes `source`, turned by an angle with this cosine and sine and then moved. */
  place(source: Figure, x: number, y: number, cos: number, sin: number): this {
    for (let at = 0; at < source.points.length; at += 2) {
      const localX = source.points[at];
      const localY = source.points[at + 1];
      this.points[at] = x + localX * cos - localY * sin;
      this.points[at + 1] = y + localX * sin + localY * cos;
    }
    this.#measure();
    return this;
  }

  /** Whether a point is inside a polygon. Other kinds have no inside beyond their radius. */
  encloses(x: number, y: number): boolean {
    if (this.kind !== 'polygon') return false;
    const { points } = this;
    let inside = false;
    for (let at = 0, last = points.length - 2; at < points.length; last = at, at += 2) {
      if (points[at + 1] > y === points[last + 1] > y) continue;
      const along = (y - points[at + 1]) / (points[last + 1] - points[at + 1]);
      if (x < points[at] + along * (points[last] - points[at])) inside = !inside;
    }
    return inside;
  }

  /** Touching counts. */
  overlaps(other: Figure): boolean {
    if (this.left > other.right || other.left > this.right) return false;
    if (this.top > other.bottom || other.top > this.bottom) return false;
    return (
      this.encloses(other.points[0], other.points[1]) ||
      other.encloses(this.points[0], this.points[1]) ||
      (this.edgeCount >= other.edgeCount ? edgesMeet(this, other) : edgesMeet(other, this))
    );
  }

  #measure(): void {
    const { points, radius } = this;
    this.left = this.top = Infinity;
    this.right = this.bottom = -Infinity;
    for (let at = 0; at < points.length; at += 2) {
      this.left = Math.min(this.left, points[at] - radius);
      this.right = Math.max(this.right, points[at] + radius);
      this.top = Math.min(this.top, points[at + 1] - radius);
      this.bottom = Math.max(this.bottom, points[at + 1] + radius);
    }
  }
}

/** Most of a long outline is far from a small figure, so `long` is culled edge by edge. */
function edgesMeet(long: Figure, short: Figure): boolean {
  const { points: p, radius } = long;
  const { points: q } = short;
  const gap = (radius + short.radius) * (radius + short.radius);
  for (let i = 0; i < long.edgeCount * 2; i += 2) {
    const ax = p[i];
    const ay = p[i + 1];
    const bx = p[(i + 2) % p.length];
    const by = p[(i + 3) % p.length];
    if (Math.min(ax, bx) - radius > short.right || Math.max(ax, bx) + radius < short.left) continue;
    if (Math.min(ay, by) - radius > short.bottom || Math.max(ay, by) + radius < short.top) continue;
    for (let j = 0; j < short.edgeCount * 2; j += 2) {
      const cx = q[j];
      const cy = q[j + 1];
      const dx = q[(j + 2) % q.length];
      const dy = q[(j + 3) % q.length];
      if (
        squaredGap(ax, ay, cx, cy, dx, dy) <= gap ||
        squaredGap(bx, by, cx, cy, dx, dy) <= gap ||
        squaredGap(cx, cy, ax, ay, bx, by) <= gap ||
        squaredGap(dx, dy, ax, ay, bx, by) <= gap ||
        (side(ax, ay, cx, cy, dx, dy) * side(bx, by, cx, cy, dx, dy) < 0 &&
          side(cx, cy, ax, ay, bx, by) * side(dx, dy, ax, ay, bx, by) <= 0)
      ) {
        return true;
      }
    }
  }
  return false;
}

/** Which side of the line through a and b a point is on, as a sign. */
export function side(x: number, y: number, ax: number, ay: number, bx: number, by: number): number {
  return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
}

/** The square of the distance from a point to the segment from a to b. */
export function squaredGap(
  x: number,
  y: number,
  ax: number,
  ay: number,
  bx: number,
  by: number,
): number {
  const edgeX = bx - ax;
  const edgeY = by - ay;
  const size = edgeX * edgeX + edgeY * edgeY;
  const along = size && Math.max(0, Math.min(1, ((x - ax) * edgeX + (y - ay) * edgeY) / size));
  const dx = x - ax - along * edgeX;
  const dy = y - ay - along * edgeY;
  return dx * dx + dy * dy;
}
