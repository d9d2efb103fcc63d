/** Above 0 where a walk from `a` through `b` to `c` turns clockwise on screen. */
const turn = (a: Vec2, b: Vec2, c: Vec2): number =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

const rightmost = (points: Vec2[]): Vec2 => points.reduce((a, b) => (b.x > a.x ? b : a));

/**
 * Joins each hole to a clockwise outline, which leaves one ring with no holes. A bridge goes to the
 * right-hand end of the first edge to the hole's right. Nothing checks that the way there is clear.
 */
export function bridgeHoles(outline: Vec2[], holes: Vec2[][]): { ring: Vec2[]; bridges: Vec2[][] } {
  const ring = [...outline];
  const bridges = holes
    .toSorted((a, b) => rightmost(b).x - rightmost(a).x)
    .map((hole) => {
      const start = rightmost(hole);
      const at = anchorFor(start, ring);
      const anchor = ring[at];
      // A hole is walked the other way round, so that the solid side stays on the same hand.
      const walk = geometry.isClockwise(hole) ? hole.toReversed() : hole;
      const first = walk.indexOf(start);
      ring.splice(at + 1, 0, ...walk.slice(first), ...walk.slice(0, first), start, anchor);
      return [start, anchor];
    });
  return { ring, bridges };
}

function anchorFor(start: Vec2, ring: Vec2[]): number {
  let nearest = { x: Infinity, at: 0 };
  ring.forEach((from, at) => {
    const next = (at + 1) % ring.length;
    const to = ring[next];
    // Only an edge that runs down the screen faces a point on its left.
    if (from.y > start.y || to.y <= start.y) return;
    const x = lerp((start.y - from.y) / (to.y - from.y), from.x, to.x);
    if (x > start.x && x < nearest.x) nearest = { x, at: from.x > to.x ? at : next };
  });
  return nearest.at;
}

/** Cuts off one ear after another: a corner that sticks out, with no other corner inside it. */
export function clipEars(ring: Vec2[]): Vec2[][] {
  const left = [...ring];
  const ears: Vec2[][] = [];
  for (let at = 0, misses = 0; left.length >= 3 && misses < left.length;) {
    const ear = [-1, 0, 1].map((step) => left[loop(at + step, left.length)]);
    const [a, b, c] = ear;
    // Each end of a bridge is in the ring twice, and must not count as being inside its own ear.
    const spoils = (point: Vec2): boolean =>
      !ear.includes(point) &&
      Math.min(turn(a, b, point), turn(b, c, point), turn(c, a, point)) >= 0;
    if (turn(a, b, c) > 0 && !left.some(spoils)) {
      ears.push(ear);
      left.splice(at, 1);
      // The corner before may just have become an ear.
      at = loop(at - 1, left.length);
      misses = 0;
    } else {
      at = (at + 1) % left.length;
      misses++;
    }
  }
  return ears;
}
