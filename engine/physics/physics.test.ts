import { beforeEach, expect, test } from 'vitest';
import { an, Collider, GameObject } from '../api';
import { newGame } from '../testing/game';

let run;
beforeEach(() => {
  ({ run } = newGame());
  an.physics.collide('ball', 'wall');
});

class Thing extends GameObject {
  collider = this.add(new Collider(...this.props.body));
}
class Ball extends Thing {}

const ball = (x, y, shape = { circle: 5 }, options = {}) =>
  an.add(new Ball({ x, y, body: ['ball', 'dynamic', shape, options] }));
const wall = (x, y, shape = { box: [200, 10] }) =>
  an.add(new Thing({ x, y, body: ['wall', 'static', shape] }));

function collect(ticks, read) {
  return Array.from({ length: ticks }, () => (run(1), read())).flat();
}

test('a body starts at its parent and falls at 640 pixels a second squared', () => {
  const falling = ball(30, 0);
  run(120);
  expect(falling.collider.getVelocity().y).toBeCloseTo(640, 1);
  expect([falling.x, Math.round(falling.y)]).toEqual([30, 323]);
});

test('only enabled pairs collide, and switching a pair applies to sleeping bodies', () => {
  wall(0, 50);
  const [first, second] = [ball(0, 0), ball(0, 20)];
  run(240);
  expect([first.y, second.y]).toEqual([expect.closeTo(40, -0.4), expect.closeTo(40, -0.4)]);
  expect(first.collider.isAwake()).toBe(false);
  an.physics.collide('wall', 'ball', false);
  run(60);
  expect(first.y).toBeGreaterThan(100);
});

test('sixty-four tags work, and the next is refused', () => {
  for (let i = 0; i < 62; i++) an.physics.tag(`tag${i}`);
  an.physics.collide('tag61', 'wall');
  wall(0, 50);
  const things = ['tag60', 'tag61'].map((tag) =>
    an.add(new Thing({ body: [tag, 'dynamic', { circle: 5 }] })),
  );
  run(120);
  expect(things.map(({ y }) => y < 50)).toEqual([false, true]);
  expect(() => an.physics.tag('more')).toThrow('64 tags');
});

test('events put the first selector in a, with the normal from a to b', () => {
  const floor = wall(0, 50);
  const bouncer = ball(7, 0, { circle: 5 }, { restitution: 1 });
  const { physics } = an;
  const [forward, backward, end] = collect(60, () => [
    ...physics.collisionBegin('ball', 'wall'),
    ...physics.collisionBegin('wall', Ball),
    ...physics.collisionEnd(Ball, 'wall'),
  ]);
  expect(forward).toMatchObject({
    a: bouncer,
    b: floor,
    normalX: 0,
    normalY: 1,
    x: expect.closeTo(7),
  });
  expect(forward.y).toBeCloseTo(45, -0.4);
  expect(backward).toMatchObject({ a: floor, b: bouncer, normalY: -1 });
  expect(end).toEqual({ a: bouncer, b: floor, tagA: 'ball', tagB: 'wall' });
});

test('killing while reading events is safe, and its collider then says that it is gone', () => {
  wall(0, 50);
  const doomed = ball(0, 30);
  an.action(() => an.physics.collisionBegin(Ball, 'wall').forEach(({ a }) => a.kill()));
  expect(collect(60, () => an.physics.collisionEnd(Ball, 'wall'))).toEqual([]);
  expect(() => doomed.collider.getVelocity()).toThrow("this 'ball' collider has been destroyed");
});

test('sliding along the edges of a chain is one collision', () => {
  wall(0, 0, { chain: Array.from({ length: 40 }, (_, i) => ({ x: i * 16, y: 20 })), loop: false });
  const slider = ball(10, 14, { box: [10, 10] }, { friction: 0, fixedRotation: true });
  slider.collider.setVelocity(200, 0);
  expect(collect(240, () => an.physics.collisionBegin('ball', 'wall'))).toHaveLength(1);
  expect(slider.x).toBeCloseTo(410, 0);
});

test.each([
  ['clockwise', [-50, -50, 50, -50, 50, 50, -50, 50]],
  ['anticlockwise, with its first point repeated', [-50, -50, -50, 50, 50, 50, 50, -50, -50, -50]],
])('a chain wound %s is solid from inside and outside', (_, chain) => {
  wall(0, 0, { chain });
  const [inside, outside] = [ball(0, 0), ball(0, -100)];
  run(120);
  expect([Math.round(inside.y / 5) * 5, Math.round(outside.y / 5) * 5]).toEqual([45, -55]);
});

test("an open chain's tip is solid", () => {
  an.physics.setGravity(0, 0);
  wall(0, 0, { chain: [50, 0, 100, 0], loop: false });
  const shot = ball(0, 1);
  shot.collider.setVelocity(100, 0);
  const [hit] = collect(60, () => an.physics.collisionBegin('ball', 'wall'));
  expect(hit.normalX).toBeGreaterThan(0.9);
});

test('a concave polygon holds things in its hollow', () => {
  wall(0, 0, { polygon: [-30, 0, -20, 0, -20, 40, 20, 40, 20, 0, 30, 0, 30, 50, -30, 50] });
  const dropped = ball(0, -20);
  run(120);
  expect(dropped.y).toBeCloseTo(35, -0.4);
});

test.each([
  [{ box: [14, 6] }, 84],
  [{ circle: 10 }, Math.PI * 100],
  [{ capsule: [20, 5] }, 200 + Math.PI * 25],
  [{ polygon: [0, 0, 20, 0, 20, 10, 10, 10, 10, 20, 0, 20] }, 300],
])('%j weighs its area, and impulse over mass is its speed', (shape, area) => {
  const { collider } = ball(0, 0, shape);
  collider.setDensity(2);
  expect(collider.getMass()).toBeCloseTo((2 * area) / 64 / 64, 9);
  collider.applyImpulse(100 * collider.getMass(), 0);
  expect(collider.getVelocity().x).toBeCloseTo(100, 2);
});

test("assigning the parent's position moves the body, and what lay on it wakes", () => {
  const floor = wall(0, 50);
  const resting = ball(0, 30);
  run(240);
  floor.y = 100;
  resting.x = 20;
  run(120);
  expect([resting.x, resting.y]).toEqual([20, expect.closeTo(90, -0.4)]);
});

test('a collider takes no part until it joins the tree, and then applies what it was told', () => {
  const later = new Ball({
    body: ['ball', 'dynamic', { circle: 5 }, { gravityScale: 0, angle: 1 }],
  });
  later.collider.setVelocity(120, 0);
  run(60);
  later.set({ x: 100 }).flowTo(an);
  run(60);
  expect([later.x, later.y, later.collider.getAngle()]).toEqual([expect.closeTo(160), 0, 1]);
});

test('wrong colliders are named', () => {
  expect(() => new Collider('bal', 'dynamic', { circle: 5 })).toThrow("unknown physics tag 'bal'");
  expect(() => new Collider('ball', 'moving', { circle: 5 })).toThrow("one of 'static'");
  expect(() => new Collider('ball', 'static', { square: 5 })).toThrow('shape must be { circle }');
  expect(() => new Collider('ball', 'static', { polygon: [0, 0, 5, 5, 9, 9] })).toThrow('no area');
  expect(() => ball(0, 0).collider.setVelocity(NaN, 0)).toThrow('setVelocity: x must be');
  expect(() => ball(0, 0, { circle: 5, restitution: 1 })).toThrow("'restitution' is no part");
  expect(() => ball(0, 0, { restitution: 1, circle: 5 })).toThrow("'restitution' is no part");
  expect(() => ball(0, 0, { circle: 5 }, { density: 0 })).toThrow('density must be above 0');
  expect(() => ball(0, 0, { chain: [0, 0, 9, 0, 9, 9] })).toThrow('no mass');
  expect(() => ball(0, 0).add(new Collider('ball', 'kinematic', { circle: 9 }))).toThrow(
    'two colliders',
  );
  ball(0, 0).x = NaN;
  expect(() => run(1)).toThrow("The Ball with a 'ball' collider: x must be a finite number");
});

test('a polygon may touch itself but not cross itself, and a capsule of no length is a circle', () => {
  const pentagram = [0, -20, 12, 16, -19, -6, 19, -6, -12, 16];
  expect(() => ball(0, 0, { polygon: pentagram })).toThrow('crosses itself');
  expect(() => ball(0, 0, { polygon: [0, 0, 20, 20, 20, 0, 0, 30] })).toThrow('crosses itself');
  const keyhole = [0, 0, 30, 0, 30, 30, 0, 30, 0, 0, 10, 10, 10, 20, 20, 20, 20, 10, 10, 10];
  expect(ball(0, 0, { polygon: keyhole }).collider.getMass()).toBeCloseTo(800 / 64 / 64);
  expect(ball(0, 0, { capsule: [0, 8] }).collider.getMass()).toBeCloseTo(Math.PI / 64);
});

test('a body that flies off to infinity is reported in that tick', () => {
  ball(0, 0).collider.setVelocity(1e41, 0);
  expect(() => run(1)).toThrow("The Ball with a 'ball' collider flew off to infinity");
});

test('the nearest object in range is found, or none', () => {
  const [, near] = [ball(30, 0), ball(0, -20), ball(20, 0), wall(0, 0)];
  expect([50, 10].map((radius) => an.physics.queryNearest(0, 0, radius, Ball))).toEqual([
    near,
    undefined,
  ]);
});
