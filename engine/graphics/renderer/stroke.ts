/** A corner sharper than this many half-widths is cut off instead of coming to a point. */
const MITER_LIMIT = 4;

/**
 * The two sides of a line through `points`, as rungs of [leftX, leftY, rightX, rightY]. Neighbouring
 * rungs bound a quad. They share edges and do not overlap, so a translucent line has no dark joints.
 */
export function strokeRungs(points: ArrayLike<number>, width: number, closed: boolean): number[] {
  const path = withoutRepeats(points, closed);
  const count = path.length / 2;
  if (count < 2) return [];

  const normalOf = (segment: number): [number, number] => {
    const from =
      (closed ? (segment + count) % count : Math.min(Math.max(segment, 0), count - 2)) * 2;
    const to = (from + 2) % path.length;
    const dx = path[to] - path[from];
    const dy = path[to + 1] - path[from + 1];
    const size = Math.hypot(dx, dy);
    return [-dy / size, dx / size];
  };

  const rungs: number[] = [];
  const addRung = (point: number, offsetX: number, offsetY: number): void => {
    const x = path[point * 2];
    const y = path[point * 2 + 1];
    const half = width / 2;
    rungs.push(x + offsetX * half, y + offsetY * half, x - offsetX * half, y - offsetY * half);
  };

  for (let point = 0; point < count; point++) {
    const [inX, inY] = normalOf(point - 1);
    const [outX, outY] = normalOf(point);
    const agreement = 1 + inX * outX + inY * outY;
    if (agreement > 2 / (MITER_LIMIT * MITER_LIMIT)) {
      addRung(point, (inX + outX) / agreement, (inY + outY) / agreement);
    } else {
      addRung(point, inX, inY);
      addRung(point, outX, outY);
    }
  }
  if (closed) rungs.push(...rungs.slice(0, 4));
  return rungs;
}

function withoutRepeats(points: ArrayLike<number>, closed: boolean): number[] {
  const path: number[] = [];
  for (let at = 0; at < points.length; at += 2) {
    if (points[at] !== path.at(-2) || points[at + 1] !== path.at(-1)) {
      path.push(points[at], points[at + 1]);
    }
  }
  if (closed && path.length > 2 && path[0] === path.at(-2) && path[1] === path.at(-1)) {
    path.length -= 2;
  }
  return path;
}
