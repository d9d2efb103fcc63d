import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { an, GameObject, geometry, Random } from '../../api';
import { newGame } from '../../testing/game';

const box = { x: 0, y: 0, width: 10, height: 10 };
const disc = { x: 0, y: 0, radius: 5 };
/** A 30×30 square with a notch 10 wide and 20 deep in its top. */
const cup = [0, 0, 10, 0, 10, 20, 20, 20, 20, 0, 30, 0, 30, 30, 0, 30];
const at = (x, y) => ({ x, y });
const line = (x1, y1, x2, y2) => ({ x1, y1, x2, y2 });
const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, n]) => [key, expect.closeTo(n, 9)]));
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A spiky polygon whose every edge stays between 0.28 and 1 of `radius` from (x, y). */
const star = (x, y, radius) =>
  fc
    .tuple(
      fc.array(fc.integer({ min: 40, max: 100 }), { minLength: 4, maxLength: 100, size: 'max' }),
      fc.boolean(),
    )
    .map(([reaches, backwards]) =>
      reaches.map((reach, i) => {
        const angle = ((backwards ? -2 : 2) * Math.PI * i) / reaches.length;
        const length = (radius * reach) / 100;
        return at(x + Math.cos(angle) * length, y + Math.sin(angle) * length);
      }),
    );

// A small grid makes touching, collinear and zero-sized shapes common.
const whole = fc.integer({ min: -6, max: 6 });
const size = fc.nat(6);
const point = fc.record({ x: whole, y: whole });
const segment = fc.record({ x1: whole, y1: whole, x2: whole, y2: whole });
const shape = fc.oneof(
  point,
  segment,
  fc.record({ x: whole, y: whole, radius: size }),
  fc.record({ x: whole, y: whole, width: size, height: size }),
  fc.array(point, { minLength: 3, maxLength: 6 }).filter(geometry.isSimple),
);

describe('tests', () => {
  test.each([
    [cup, at(5, 5), true],
    [cup, at(15, 5), false],
    [cup, at(15, 20), true],
    [cup, at(-5, 20), false],
    [cup, at(15, 0), false],
    [cup, at(5, 20), true],
    [box, at(10, 10), true],
    [disc, at(3, 4), true],
    [disc, at(4, 4), false],
    [line(0, 0, 4, 4), at(2, 2), true],
    [line(0, 0, 4, 4), at(0, 2), false],
    [line(0, 0, 4, 4), at(5, 5), false],
  ])('%j contains %j: %s', (a, b, expected) => expect(geometry.contains(a, b)).toBe(expected));

  test.each([
    [box, { x: 2, y: 2, width: 1, height: 1 }, 0],
    [box, { x: 4, y: -5, width: 2, height: 20 }, 0],
    [box, { x: 10, y: 10, width: 5, height: 5 }, 0],
    [box, { x: 13, y: 14, width: 5, height: 5 }, 5],
    [box, { x: 13, y: 14, radius: 4 }, 1],
    [box, { x: 5, y: 5, radius: 99 }, 0],
    [disc, { x: 6, y: 8, radius: 5 }, 0],
    [disc, { x: 6, y: 8, radius: 2 }, 3],
    [disc, line(-9, 7, 9, 7), 2],
    [cup, { x: 15, y: 10, radius: 4 }, 1],
    [cup, line(15, -5, 15, 18), 2],
    [line(0, 0, 4, 0), line(6, 0, 9, 0), 2],
    [line(0, 0, 4, 4), line(0, 4, 4, 0), 0],
    [at(1, 1), at(4, 5), 5],
  ])('%j and %j are %d apart', (a, b, gap) => {
    expect([geometry.distance(a, b), geometry.overlaps(a, b)]).toEqual([gap, gap === 0]);
  });

  test('overlap, distance and intersections agree, whichever shape comes first', () => {
    const property = fc.property(shape, shape, (a, b) => {
      const gap = geometry.distance(a, b);
      expect(geometry.distance(b, a)).toBeCloseTo(gap, 9);
      const crossings = geometry.intersections(a, b);
      expect(geometry.intersections(b, a)).toHaveLength(crossings.length);
      if (crossings.length > 0) expect(gap).toBeCloseTo(0, 9);
      for (const crossing of crossings) {
        expect(geometry.signedDistance(a, crossing)).toBeCloseTo(0, 6);
        expect(geometry.signedDistance(b, crossing)).toBeCloseTo(0, 6);
      }
    });
    fc.assert(property, { numRuns: 3000 });
  });

  test('the closest point is on the outline, as far away as the signed distance says', () => {
    fc.assert(
      fc.property(shape, point, (a, from) => {
        const closest = geometry.closestPoint(a, from);
        const distance = geometry.signedDistance(a, from);
        expect(geometry.signedDistance(a, closest)).toBeCloseTo(0, 9);
        expect(apart(closest, from)).toBeCloseTo(Math.abs(distance), 9);
        if (Math.abs(distance) > 1e-9) expect(distance < 0).toBe(geometry.contains(a, from));
      }),
    );
  });

  test('a game object is a point, or with a radius a circle', () => {
    const ball = new GameObject({ x: 13, y: 5 });
    expect(geometry.overlaps(ball, box)).toBe(false);
    expect(geometry.overlaps(ball.set({ radius: 3 }), box)).toBe(true);
  });
});

describe('crossings', () => {
  test.each([
    [line(-5, 10, 35, 10), cup, [at(0, 10), at(10, 10), at(20, 10), at(30, 10)]],
    [line(-5, -5, 15, 15), box, [at(0, 0), at(10, 10)]],
    [line(0, 0, 6, 0), line(9, 0, 4, 0), [at(4, 0), at(6, 0)]],
    [line(9, 3, -9, 3), disc, [at(4, 3), at(-4, 3)]],
    [line(-9, 5, 9, 5), disc, [at(0, 5)]],
    [disc, { x: 8, y: 0, radius: 5 }, [at(4, -3), at(4, 3)]],
    [disc, { x: 6, y: 8, radius: 5 }, [at(3, 4)]],
    [disc, { x: 1, y: 0, radius: 2 }, []],
  ])('%j meets %j at %j', (a, b, points) => {
    expect(geometry.intersections(a, b)).toEqual(points.map(near));
  });

  test.each([
    [line(15, -20, 15, 60), cup, { x: 15, y: 20, normalX: 0, normalY: -1, fraction: 0.5 }],
    [line(5, 5, 25, 5), box, { x: 10, y: 5, normalX: -1, normalY: 0, fraction: 0.25 }],
    [line(-8, 3, 8, 3), disc, { x: -4, y: 3, normalX: -0.8, normalY: 0.6, fraction: 0.25 }],
    [line(0, 0, 10, 0), disc, { x: 5, y: 0, normalX: -1, normalY: 0, fraction: 0.5 }],
    [line(0, 0, 8, 0), line(9, 0, 4, 0), { x: 4, y: 0, normalX: -1, normalY: 0, fraction: 0.5 }],
  ])('the ray %j hits %j', (ray, target, hit) => {
    expect(geometry.raycast(ray, target)).toEqual(near(hit));
  });

  test('a ray that stops short misses', () => {
    expect(geometry.raycast(line(15, -20, 15, 19), cup)).toBeUndefined();
    expect(geometry.raycast(line(-9, 0, -6, 0), disc)).toBeUndefined();
  });

  test('no ray slips out of a polygon through a corner', () => {
    fc.assert(
      fc.property(star(0, 0, 100), (outline) =>
        outline.every(({ x, y }) => geometry.raycast(line(0, 0, x * 3, y * 3), outline)),
      ),
    );
  });
});

describe('polygons', () => {
  test('shapes are measured', () => {
    const shapes = [cup, box, disc, line(0, 0, 3, 4)];
    expect(shapes.map(geometry.area)).toEqual([700, 100, 25 * Math.PI, 0]);
    expect(shapes.map(geometry.perimeter)).toEqual([160, 40, 10 * Math.PI, 5]);
    expect(shapes.map(geometry.centroid)).toEqual(
      [at(15, 11500 / 700), at(5, 5), at(0, 0), at(1.5, 2)].map(near),
    );
    expect(geometry.bounds(disc, 1)).toEqual({ x: -6, y: -6, width: 12, height: 12 });
    expect(geometry.bounds(cup, -20)).toEqual({ x: 15, y: 15, width: 0, height: 0 });
  });

  test.each([
    ['a cup', cup, true, false],
    ['a square with a point along its side', [0, 0, 1, 0, 2, 0, 2, 2, 0, 2], true, true],
    ['a bow tie', [0, 0, 2, 2, 2, 0, 0, 2], false, false],
    ['a corner on an edge', [0, 0, 4, 0, 4, 4, 2, 0, 0, 4], false, false],
    ['a spike', [0, 0, 6, 0, 4, 0, 4, 4], false, false],
    ['a flat triangle', [0, 0, 1, 0, 2, 0], false, false],
    ['a repeated point', [0, 0, 2, 0, 2, 2, 0, 0], false, false],
    ['a pentagram', [0, 2, 4, 1, 3].map((i) => geometry.regularPolygon(5, 9)[i]), false, false],
  ])('%s is told simple or not, and convex or not', (_, points, simple, convex) => {
    expect([geometry.isSimple(points), geometry.isConvex(points)]).toEqual([simple, convex]);
  });

  test('a hull is convex and clockwise, and holds every point', () => {
    fc.assert(
      fc.property(fc.array(point, { minLength: 3, maxLength: 30 }), (points) => {
        const hull = geometry.convexHull(points);
        fc.pre(hull.length > 2);
        expect([geometry.isConvex(hull), geometry.isClockwise(hull)]).toEqual([true, true]);
        expect(geometry.isClockwise(hull.toReversed())).toBe(false);
        expect(points.every((each) => geometry.contains(hull, each))).toBe(true);
        expect(points).toEqual(expect.arrayContaining(hull));
      }),
    );
    expect(geometry.convexHull([0, 0, 2, 2, 1, 1, 2, 2])).toEqual([at(0, 0), at(2, 2)]);
  });

  test('points are scaled, then turned, then moved', () => {
    const placement = { x: 100, y: 50, rotation: Math.PI / 2, scale: 2 };
    expect(geometry.transform(geometry.regularPolygon(4, 5), placement)).toEqual(
      [at(100, 60), at(90, 50), at(100, 40), at(110, 50)].map(near),
    );
  });
});

describe('triangulation', () => {
  /** The shoelace formula, so that the areas are not checked against themselves. */
  const areaOf = (ring) =>
    Math.abs(sum(ring.map((a, i) => a.x * ring.at(i - 1).y - a.y * ring.at(i - 1).x))) / 2;

  function checkCovers(outline, holes) {
    const triangles = geometry.triangulate(outline, holes);
    expect(sum(triangles.map(areaOf))).toBeCloseTo(areaOf(outline) - sum(holes.map(areaOf)), 6);
    const middles = triangles.filter((each) => areaOf(each) > 1e-6).map(geometry.centroid);
    const isSolid = (middle) =>
      geometry.contains(outline, middle) && !holes.some((hole) => geometry.contains(hole, middle));
    expect(middles.every(isSolid)).toBe(true);
  }

  test('areas add up, with up to four holes, wound either way', () => {
    const places = [at(-12, -12), at(12, -12), at(12, 12), at(-12, 12)];
    const holes = fc.tuple(...places.map(({ x, y }) => fc.option(star(x, y, 10), { freq: 2 })));
    fc.assert(
      fc.property(star(0, 0, 100), holes, (outline, some) => {
        checkCovers(outline, some.filter(Boolean));
      }),
    );
  });

  test('areas add up for any simple polygon on a grid, and for a wall with it as the hole', () => {
    const simple = fc.array(point, { minLength: 3, maxLength: 8 }).filter(geometry.isSimple);
    fc.assert(
      fc.property(simple, (outline) => {
        checkCovers(outline, []);
        checkCovers([at(-7, -7), at(7, -7), at(7, 7), at(-7, 7)], [outline]);
      }),
    );
  });

  test('the outline may be a rectangle', () => {
    const triangles = geometry.triangulate(geometry.bounds(cup, 5), [cup]);
    expect(sum(triangles.map(areaOf))).toBe(900);
  });
});

describe('Poisson-disc sampling', () => {
  test('keeps its spacing, stays inside and leaves no gap, even in a thin strip', () => {
    const side = fc.integer({ min: 1, max: 120 });
    const property = fc.property(fc.nat(), side, side, (seed, width, height) => {
      const area = { x: -30, y: 17, width, height };
      const points = geometry.poissonDisc(area, 10, { random: new Random(seed) });
      expect(points.every((a) => geometry.contains(area, a))).toBe(true);
      expect(points.every((a) => points.every((b) => a === b || apart(a, b) >= 10))).toBe(true);
      const corners = [-30, width - 30].flatMap((x) => [17, height + 17].map((y) => at(x, y)));
      for (const probe of [...corners, geometry.centroid(area)]) {
        expect(Math.min(...points.map((a) => apart(a, probe)))).toBeLessThan(20);
      }
    });
    fc.assert(property, { numRuns: 60 });
  });

  test('fills a concave shape at the stated density, and follows the seed', () => {
    const scatter = (seed) => (newGame(undefined, { seed }), geometry.poissonDisc(cup, 1));
    const points = scatter(1);
    expect(Math.abs(700 / points.length - 1.6)).toBeLessThan(0.1);
    expect(points.every((each) => geometry.contains(cup, each))).toBe(true);
    expect(an.random.float()).not.toBe(new Random(1).float());
    expect(scatter(1)).toEqual(points);
    expect(scatter(2)).not.toEqual(points);
  });
});

test('a distance field holds signed distances at its cells, and blends between them', () => {
  const field = geometry.distanceField(cup, { x: -8, y: -8, width: 45, height: 48 }, 4);
  expect(field).toMatchObject({ columns: 12, rows: 12, area: { width: 48, height: 48 } });
  expect([field.values[4 * 12], field.values[4 * 12 + 2], field.values[4 * 12 + 5]]).toEqual([
    6, -2, 4,
  ]);
  expect([field.at(-3, 11), field.at(1, 13), field.at(-500, 11)]).toEqual([3, -1, 6]);
  expect(field.at(999, 999)).toBeCloseTo(Math.hypot(8, 8), 5);
});

test('every cell of a distance field holds what signedDistance gives, for any kind of shape', () => {
  const random = new Random(7);
  const place = () => ({ x: random.float(-60, 60), y: random.float(-60, 60) });
  const star = (corners) =>
    Array.from({ length: corners }, (_, i) => {
      const [turn, radius] = [(2 * Math.PI * i) / corners, random.float(5, 90)];
      return { x: radius * Math.cos(turn), y: radius * Math.sin(turn) };
    });
  const tangle = Array.from({ length: 12 }, place);
  const segment = { x1: -30, y1: 4, x2: 51, y2: -20 };
  const shapes = [
    cup,
    box,
    star(3),
    star(150),
    tangle,
    segment,
    place(),
    { ...place(), radius: 30 },
  ];
  for (const shape of shapes) {
    for (const size of [4, 7.3, 500]) {
      const field = geometry.distanceField(
        shape,
        { x: -102, y: -82, width: 230, height: 170 },
        size,
      );
      const errors = field.values.map((value, i) => {
        const x = -102 + ((i % field.columns) + 0.5) * size;
        const y = -82 + (Math.floor(i / field.columns) + 0.5) * size;
        return Math.abs(value - geometry.signedDistance(shape, { x, y }));
      });
      expect(Math.max(...errors)).toBeLessThan(1e-4);
    }
  }
});

test('wrong arguments are named', () => {
  expect(() => geometry.contains(box, 5, 5)).toThrow('point must be an object with x and y');
  expect(() => geometry.overlaps(box, { x: 1 })).toThrow('overlaps: b.y must be a finite number');
  expect(() => geometry.area({ ...box, radius: 2 })).toThrow('both a radius and a width');
  expect(() => geometry.area({ ...box, width: -1 })).toThrow('shape.width must be at least 0');
  expect(() => geometry.isSimple([0, 0, 1, 1])).toThrow('needs at least 3 points');
  expect(() => geometry.triangulate(cup, cup)).toThrow('a list of polygons');
  expect(() => geometry.poissonDisc(box, 0.001, { random: new Random(1) })).toThrow('more than');
  expect(() => geometry.distanceField(cup, box, 0.001)).toThrow('more than 2048×2048');
});
