import fc from 'fast-check';
import { expect, test } from 'vitest';
import { an, DistanceJoint, rotate } from '../api';
import { run, simulation, start, startEachTest, thing, Thing } from './testing/things';

startEachTest('a', 'b');

class Boss extends Thing {}
const CUP = [-30, 0, -20, 0, -20, 40, 20, 40, 20, 0, 30, 0, 30, 50, -30, 50];

test('queries are exact, and not by bounding box', () => {
  const { physics } = an;
  const ball = thing('a', 'static', 0, 0, { circle: 10 });
  const pairs = [
    [physics.queryPoint(7, 7, 'a'), physics.queryPoint(7.1, 7.1, 'a')],
    [physics.queryCircle(12, 16, 10.1, 'a'), physics.queryCircle(12, 16, 9.9, 'a')],
    [physics.queryBox(12, 12, 10, 10, 'a'), physics.queryBox(12, 12, 10, 10, 'a', { angle: 0.8 })],
    [physics.queryCapsule(20, 0, 0, 20, 4.2, 'a'), physics.queryCapsule(20, 0, 0, 20, 4.1, 'a')],
    [
      physics.queryPolygon([14, 0, 0, 14, 20, 20], 'a'),
      physics.queryPolygon([15, 0, 0, 15, 20, 20], 'a'),
    ],
  ];
  expect(pairs).toEqual(pairs.map(() => [[ball], []]));
});

test('hollows, containment and crossings all count as they look', () => {
  const { physics } = an;
  const cup = thing('a', 'static', 0, 0, { polygon: CUP });
  const fence = thing('b', 'static', 0, 0, { chain: CUP });
  expect(physics.queryCircle(0, 15, 15, Thing)).toEqual([]);
  expect(physics.queryCircle(0, 45, 2, Thing)).toEqual([cup]);
  expect(physics.queryBox(0, 0, 500, 500, Thing)).toEqual([cup, fence]);
  expect(physics.queryBox(0, 20, 500, 2, Thing)).toEqual([cup, fence]);
});

test('results are by tag, class or list, each once, oldest first', () => {
  const things = [
    thing('b', 'static', 9, 0),
    thing('a', 'dynamic', 0, 0, undefined, { as: Boss }),
    thing('a', 'kinematic', -9, 0),
  ];
  things[0].collider.addShape('a', { circle: 2 });
  expect(an.physics.queryCircle(0, 0, 20, ['a', Boss, 'b'])).toEqual(things);
  expect(an.physics.queryCircle(0, 0, 20, Boss)).toEqual([things[1]]);
  expect(an.physics.queryCircle(0, 0, 20, [])).toEqual([]);
  expect(() => an.physics.queryPoint(0, 0, 'c')).toThrow("queryPoint: unknown physics tag 'c'");
  expect(() => an.physics.queryPoint(0, 0)).toThrow('queryPoint: the selector must be');
  expect(() => an.physics.raycast(0, 0, NaN, 0, 'a')).toThrow('raycast: x2 must be');
});

test('queries see what was added, moved, turned or killed earlier in the tick', () => {
  const at = (x, y) => an.physics.queryPoint(x, y, 'a');
  expect(at(0, 0)).toEqual([]);
  const bar = thing('a', 'dynamic', 0, 0, { box: [40, 2] });
  expect(at(15, 0)).toEqual([bar]);
  bar.x = 500;
  expect([at(15, 0), at(515, 0)]).toEqual([[], [bar]]);
  bar.collider.setAngle(Math.PI / 2);
  expect([at(515, 0), at(500, 15)]).toEqual([[], [bar]]);
  bar.kill();
  expect([at(500, 0), an.physics.raycastAll(400, 0, 600, 0, 'a')]).toEqual([[], []]);
});

test('rays list each object once, nearest first, and pass out of what they start in', () => {
  const far = thing('a', 'static', 80, 0, { capsule: [20, 5] });
  const room = thing('b', 'static', 50, 0, { chain: [-10, -10, 10, -10, 10, 10, -10, 10] });
  thing('a', 'dynamic', 0, 0, { box: [10, 10] });
  const hit = {
    object: room,
    tag: 'b',
    x: 40,
    y: 0,
    normalX: -1,
    normalY: 0,
    fraction: 0.4,
    distance: 40,
  };
  expect(an.physics.raycastAll(0, 0, 100, 0, Thing)).toMatchObject([hit, { object: far, x: 75 }]);
  expect(an.physics.raycast(0, 0, 100, 0, ['a', 'b'])).toEqual(hit);
  expect(an.physics.raycast(50, 0, 50, 99, 'b')).toMatchObject({ y: 10, normalY: -1 });
  expect(an.physics.raycast(50, 0, 70, 20, 'b')).toMatchObject({ x: 60, y: 10 });
  expect(an.physics.raycast(0, 0, 39, 0, Thing)).toBeUndefined();
  expect(an.physics.raycast(45, 0, 45, 0, Thing)).toBeUndefined();
});

test('circle queries and rays agree with the distance to any turned box or capsule', () => {
  const number = (min, max) => fc.integer({ min: min * 7, max: max * 7 }).map((n) => n / 7);
  const point = fc.tuple(number(-60, 60), number(-60, 60));
  const sizes = fc.tuple(number(2, 40), number(2, 20));
  const property = fc.property(
    fc.boolean(),
    sizes,
    number(-4, 4),
    point,
    point,
    (isBox, [w, h], angle, from, to) => {
      start('a');
      thing('a', 'static', 0, 0, isBox ? { box: [w, h] } : { capsule: [w, h] }, { angle });
      const gapAt = (worldX, worldY) => {
        const { x, y } = rotate(worldX, worldY, -angle);
        const over = (value, size) => Math.max(0, Math.abs(value) - size / 2);
        return isBox ? Math.hypot(over(x, w), over(y, h)) : Math.hypot(x, over(y, w)) - h;
      };
      const gap = gapAt(...from);
      expect(an.physics.queryCircle(...from, Math.max(0, gap) + 0.01, 'a')).toHaveLength(1);
      if (gap < 0.1) return;
      expect(an.physics.queryCircle(...from, gap - 0.01, 'a')).toHaveLength(0);
      const hit = an.physics.raycast(...from, ...to, 'a');
      for (let t = 0; t < (hit?.fraction ?? 1) - 1e-6; t += 0.01) {
        expect(gapAt(...from.map((value, i) => value + (to[i] - value) * t))).toBeGreaterThan(
          -1e-9,
        );
      }
      if (!hit) return void expect(gapAt(...to)).toBeGreaterThan(0);
      expect(gapAt(hit.x, hit.y)).toBeCloseTo(0, 4);
      expect(gapAt(hit.x + hit.normalX, hit.y + hit.normalY)).toBeCloseTo(1, 4);
    },
  );
  fc.assert(property, { numRuns: 100 });
});

test('the overlay draws each shape and joint where it is, and changes nothing in the run', () => {
  const hashAfter = (show) => {
    start('a');
    an.physics.collide('a', 'a');
    const ball = thing('a', 'dynamic', 30, 40, { circle: 5 });
    const pill = thing('a', 'dynamic', 60, 40, { capsule: [10, 3] });
    thing('a', 'static', 0, 0, { chain: [0, 0, 9, 0], loop: false });
    an.add(new DistanceJoint(ball.collider, pill.collider, { length: 10, hertz: 3 }));
    const layer = an.layer('debug');
    const calls = [];
    for (const name of ['circleLine', 'capsuleLine', 'polyline', 'line']) {
      layer[name] = (...args) => calls.push([name, ...args.slice(0, -1)]);
    }
    if (show) an.physics.drawDebug(layer);
    run(30);
    return { calls, hash: simulation.hash() };
  };
  const { calls, hash } = hashAfter(true);
  expect(calls).toContainEqual(['circleLine', 30, 40, 5]);
  expect(calls).toContainEqual(['capsuleLine', 60, 35, 60, 45, 3]);
  expect(calls).toContainEqual(['polyline', [0, 0, 9, 0], 1]);
  expect(calls).toContainEqual(['line', 30, 40, 60, 40, 1]);
  expect(hash).toBe(hashAfter(false).hash);
});
