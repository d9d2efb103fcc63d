import { expect, test } from 'vitest';
import { an } from '../api';
import { collect, run, startEachTest, thing } from './testing/things';

startEachTest('ball', 'wall');

const ROOM = { chain: [-100, -50, 100, -50, 100, 10, 0, 10, -100, 10] };
const hits = () => an.physics.hits('ball', 'wall');

test('hit alone makes a pair collide, and gives the speed of approach once', () => {
  an.physics.hit('wall', 'ball');
  const wall = thing('wall', 'kinematic', 50, 0, { box: [10, 400] });
  const ball = thing(
    'ball',
    'dynamic',
    0,
    0,
    { capsule: [10, 4] },
    { restitution: 1, friction: 0 },
  );
  ball.collider.setVelocity(200, 90);
  wall.collider.setVelocity(-30, 0);
  expect(collect(60, hits)).toMatchObject([
    { a: ball, b: wall, normalX: expect.closeTo(1), approachSpeed: expect.closeTo(230, 1) },
  ]);
  expect(ball.collider.getVelocity().x).toBeLessThan(-200);
});

test('a pair that only collides gives no hits', () => {
  an.physics.collide('ball', 'wall');
  thing('wall', 'static', 20, 0);
  thing('ball', 'dynamic', 0, 0).collider.setVelocity(200, 0);
  expect(collect(30, hits)).toEqual([]);
});

test.each([
  ['hit', true],
  ['hit -hit', false],
  ['collide hit -hit', true],
  ['collide hit -collide', false],
  ['-collide hit', true],
  ['sense', false],
])('after %s, whether the tags collide is %s', (calls, solid) => {
  thing('wall', 'static', 0, 0);
  const ball = thing('ball', 'dynamic', 3, 0);
  run(90);
  for (const call of calls.split(' '))
    an.physics[call.replace('-', '')]('ball', 'wall', call[0] !== '-');
  run(30);
  expect([an.physics.tagsCollide('wall', 'ball'), ball.x > 9]).toEqual([solid, solid]);
});

test('sliding along a chain is no hit, its wall is one, and both are then listed as contacts', () => {
  an.physics.hit('ball', 'wall');
  an.physics.setGravity(0, 640);
  const room = thing('wall', 'static', 0, 0, ROOM);
  const ball = thing(
    'ball',
    'dynamic',
    -50,
    0,
    { box: [10, 10] },
    { friction: 0, fixedRotation: true },
  );
  expect(ball.collider.getContacts('wall')).toEqual([]);
  run(90);
  const normals = (list) => list.map(({ normalX, normalY }) => [normalX, normalY]).sort();
  expect(normals(ball.collider.getContacts('wall'))).toEqual([[0, 1]]);
  ball.collider.setVelocity(120, 0);
  expect(collect(50, hits)).toEqual([]);
  expect(normals(ball.collider.getContacts('wall'))).toEqual([[0, 1]]);
  an.physics.setGravity(0.01, 640);
  expect(collect(200, hits)).toMatchObject([{ normalX: 1, approachSpeed: expect.closeTo(120, 0) }]);
  an.physics.setGravity(100, 640);
  run(120);
  expect(ball.collider.isAwake()).toBe(false);
  expect(normals(an.physics.contacts('wall', 'ball'))).toEqual([
    [-1, 0],
    [0, -1],
  ]);
  room.kill();
  expect([ball.collider.getContacts('wall'), an.physics.contacts('wall', 'ball')]).toEqual([
    [],
    [],
  ]);
});

test('two of a kind in contact are listed once', () => {
  an.physics.collide('ball', 'ball');
  const [a, b] = [0, 9].map((x) => thing('ball', 'dynamic', x, 0));
  run(2);
  expect(an.physics.contacts('ball', 'ball')).toMatchObject([{ a, b, normalX: 1 }]);
});

test.each([0.1, 0.3, 0.5, 0.7])(
  'a ball of restitution %d stops giving hits once it has settled',
  (restitution) => {
    an.physics.setGravity(0, 640);
    an.physics.hit('ball', 'wall');
    thing('wall', 'static', 0, 100, { box: [200, 10] });
    thing('ball', 'dynamic', 0, 0, { circle: 5 }, { restitution });
    expect(collect(1200, hits).length).toBeGreaterThan(0);
    expect(collect(600, hits)).toEqual([]);
  },
);

test('a flat side touches at its middle, and a corner or a circle at its one point', () => {
  an.physics.collide('crate', 'floor');
  thing('floor', 'static', 0, 10, { box: [400, 10] });
  thing('crate', 'dynamic', 0, 0, { box: [20, 10] });
  thing('crate', 'dynamic', 50, -2, { box: [10, 10] }, { angle: Math.PI / 4 });
  thing('crate', 'dynamic', 100, 0.1, { circle: 5 });
  run(1);
  const points = an.physics.collisionBegin('crate', 'floor').map(({ x }) => Math.round(x) + 0);
  expect(points.sort((a, b) => a - b)).toEqual([0, 50, 100]);
});
