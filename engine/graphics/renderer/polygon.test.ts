import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillPolygon } from './polygon';

const areaOf = (points) =>
  Math.abs(
    points.reduce((sum, [x, y], i) => sum + x * points.at(i - 1)[1] - y * points.at(i - 1)[0], 0),
  ) / 2;

/** The area of the triangles that are drawn, so that any overlap or overhang counts. */
function paintedArea(points) {
  const quads = [];
  const pen = { begin: () => quads.push([]), corner: (x, y) => quads.at(-1).push([x, y]) };
  fillPolygon(pen, Float64Array.from([0, ...points.flat()]), 1, 1 + 2 * points.length);
  return quads.reduce((sum, [a, b, c, d]) => sum + areaOf([a, b, c]) + areaOf([a, c, d]), 0);
}

test('a polygon is covered exactly once, convex or not, wound either way and from any point', () => {
  const radii = fc.array(fc.constantFrom(10, 10, 10, 3, 25), { minLength: 3, maxLength: 12 });
  fc.assert(
    fc.property(radii, fc.constantFrom(1, -1), (each, way) => {
      const angle = (i) => (way * 2 * Math.PI * i) / each.length;
      const points = each.map((r, i) => [r * Math.cos(angle(i)), r * Math.sin(angle(i))]);
      expect(paintedArea(points)).toBeCloseTo(areaOf(points), 6);
    }),
    { numRuns: 300 },
  );
});
