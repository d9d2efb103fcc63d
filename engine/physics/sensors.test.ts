import fc from 'fast-check';
import { expect, test } from 'vitest';
import { an, distance } from '../api';
import { collect, run, start, startEachTest, thing, Thing } from './testing/things';

startEachTest('zone', 'player', 'wall', 'magnet');

class Player extends Thing {}
const TYPES = ['static', 'kinematic', 'dynamic'];
const story = (a = 'zone', b = 'player') => [
  ...an.physics.sensorBegin(a, b).map(() => 'begin'),
  ...an.physics.sensorEnd(a, b).map(() => 'end'),
];

test('a static sensor sees a kinematic body come and go', () => {
  an.physics.sense('player', 'zone');
  const zone = thing('zone', 'static', 50, 0, { box: [20, 20] }, { sensor: true });
  const player = thing('player', 'kinematic', 0, 0, undefined, { as: Player });
  player.collider.setVelocity(120, 0);
  run(35);
  expect(an.physics.sensorBegin(Player, 'zone')).toEqual([
    { a: player, b: zone, tagA: 'player', tagB: 'zone' },
  ]);
  run(10);
  expect(an.physics.overlaps('zone', Player)).toMatchObject([{ a: zone, b: player }]);
  expect(zone.collider.getOverlaps(Player)).toEqual([player]);
  expect(zone.collider.getOverlaps('wall')).toEqual([]);
  expect(collect(60, story)).toEqual(['end']);
  expect(an.physics.overlaps('zone', Player)).toEqual([]);
});

test.each(TYPES.flatMap((a) => TYPES.flatMap((b) => [true, false].map((flag) => [a, b, flag]))))(
  'a %s zone senses a %s player and never pushes it (sensor: %s)',
  (a, b, sensor) => {
    an.physics.sense('zone', 'player');
    const zone = thing('zone', a, 0, 0, { box: [20, 20] }, { sensor });
    const player = thing('player', b, 100, 0);
    expect(collect(90, story)).toEqual([]);
    expect(player.collider.isAwake()).toBe(false);
    zone.x = 95;
    expect(collect(90, story)).toEqual(['begin']);
    expect([zone.x, player.x]).toEqual([95, 100]);
    player.y = 16;
    expect(collect(2, story)).toEqual(['end']);
  },
);

test('sensing is switched for bodies that exist, and death ends an overlap in silence', () => {
  thing('zone', 'static', 0, 0);
  const player = thing('player', 'dynamic', 0, 0);
  expect(collect(90, story)).toEqual([]);
  for (const [enabled, event] of [
    [true, 'begin'],
    [false, 'end'],
    [true, 'begin'],
  ]) {
    an.physics.sense('zone', 'player', enabled);
    expect(collect(2, story)).toEqual([event]);
  }
  player.kill();
  expect(an.physics.overlaps('zone', 'player')).toEqual([]);
  expect(collect(2, story)).toEqual([]);
});

test('a sensor shape overlaps what it would collide with, until it is made solid', () => {
  an.physics.collide('zone', 'player');
  const zone = thing('zone', 'static', 0, 0, { circle: 10 }, { sensor: true });
  const player = thing('player', 'dynamic', 8, 0);
  expect(collect(90, story)).toEqual(['begin']);
  expect(player.x).toBe(8);
  zone.collider.getShapes()[0].setSensor(false);
  expect(collect(60, story)).toEqual(['end']);
  expect(player.x).toBeGreaterThan(14);
});

test('a pair that both collides and senses does both', () => {
  an.physics.collide('zone', 'player');
  an.physics.sense('zone', 'player');
  an.physics.setGravity(0, 640);
  thing('zone', 'static', 0, 30, { box: [50, 10] });
  const player = thing('player', 'dynamic', 0, 0, { box: [10, 10] });
  expect(collect(120, story)).toEqual(['begin']);
  expect(player.y).toBeLessThan(20);
});

test('a filter group neither collides nor senses within itself', () => {
  an.physics.collide('player', 'player');
  an.physics.sense('player', 'player');
  const [a, b] = [0, 4].map((x) => thing('player', 'dynamic', x, 0, undefined, { filterGroup: 3 }));
  expect(collect(90, () => story('player'))).toEqual([]);
  expect(b.x - a.x).toBe(4);
  b.collider.setFilterGroup(4);
  expect(collect(1, () => story('player'))).toEqual(['begin']);
  run(30);
  expect(b.x - a.x).toBeGreaterThan(9);
});

test('the overlaps of any circles are those that their distances give', () => {
  const size = (max) => fc.integer({ min: 1, max });
  const circle = fc.record({
    x: size(80),
    y: size(80),
    r: size(20),
    tag: fc.constantFrom('zone', 'player'),
  });
  const property = fc.property(fc.array(circle, { maxLength: 25, size: 'max' }), (circles) => {
    start();
    an.physics.sense('zone', 'player');
    an.physics.sense('zone', 'zone');
    const things = circles.map(({ x, y, r, tag }) => thing(tag, 'static', x, y, { circle: r }));
    run(1);
    const expected = circles.flatMap((a, i) =>
      circles.flatMap((b, j) => {
        const near = distance(a.x, a.y, b.x, b.y) <= a.r + b.r;
        return i < j && near && [a.tag, b.tag].includes('zone') ? [[i, j]] : [];
      }),
    );
    const found = an.physics.sensorBegin(Thing, Thing);
    expect(found.map(({ a, b }) => [things.indexOf(a), things.indexOf(b)])).toEqual(expected);
  });
  fc.assert(property, { numRuns: 40 });
});

test('forty tags collide, sense and hit only their own partners', () => {
  const walls = Array.from({ length: 20 }, (_, i) => {
    an.physics[['collide', 'sense', 'hit'][i % 3]](`shot${i}`, `wall${i}`);
    return thing(`wall${i}`, 'static', 50 + i * 20, 0, { box: [10, 50] });
  });
  const shots = walls.map((_, i) => thing(`shot${i}`, 'dynamic', 0, 0));
  for (const { collider } of shots) collider.setVelocity(500, 0);
  const events = collect(120, () =>
    ['collisionBegin', 'sensorBegin', 'hits'].flatMap((kind) =>
      an.physics[kind](Thing, Thing).map(({ tagA, tagB }) => [kind, ...[tagA, tagB].sort()]),
    ),
  );
  const kinds = [['collisionBegin'], ['sensorBegin'], ['collisionBegin', 'hits']];
  expect(events).toEqual(
    walls.flatMap((_, i) => kinds[i % 3].map((kind) => [kind, `shot${i}`, `wall${i}`])),
  );
  expect(shots.map(({ x }, i) => x > walls[i].x)).toEqual(walls.map((_, i) => i % 3 === 1));
});
