import { expect, test } from 'vitest';
import { an, Collider, GameObject } from '../api';
import { collect, run, startEachTest, thing, Thing } from './testing/things';

startEachTest('player', 'magnet', 'coin', 'wall');

class Player extends Thing {}
const near = (x, y, digits = 2) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });

test('a sensor beside a solid shape has its own tag, weighs nothing, and can be removed', () => {
  an.physics.sense('magnet', 'coin');
  const player = thing('player', 'dynamic', 0, 0, undefined, { as: Player });
  const coin = thing('coin', 'static', 30, 0);
  const mass = player.collider.getMass();
  run(90);
  const magnet = player.collider.addShape('magnet', { circle: 40 }, { sensor: true });
  player.collider.setDensity(2);
  expect(player.collider.getMass()).toBe(mass * 2);
  run(1);
  expect(an.physics.sensorBegin(Player, 'coin')).toMatchObject([{ b: coin, tagA: 'magnet' }]);
  expect(an.physics.sensorBegin('player', 'coin')).toEqual([]);
  expect(an.physics.queryPoint(20, 0, 'magnet')).toEqual([player]);
  expect(an.physics.queryPoint(20, 0, Player)).toEqual([]);
  magnet.remove();
  expect(collect(2, () => an.physics.sensorEnd('magnet', 'coin'))).toHaveLength(1);
  expect(player.collider.getShapes().map(({ tag }) => tag)).toEqual(['player']);
  expect(() => magnet.setFriction(1)).toThrow("setFriction: this 'magnet' shape has been removed");
});

test('an added shape collides where its offset and angle put it, with its own material', () => {
  an.physics.collide('coin', 'wall');
  const wall = thing('player', 'static', 100, 0, undefined, { angle: Math.PI / 2 });
  const options = { offsetX: 50, angle: Math.PI / 4, restitution: 1, friction: 0 };
  const slope = wall.collider.addShape('wall', { box: [60, 2] }, options);
  const { points } = slope.getGeometry();
  expect(points[0]).toEqual(near(100 + 31 * Math.SQRT1_2, 50 - 29 * Math.SQRT1_2));
  const coin = thing('coin', 'dynamic', 100, 0);
  coin.collider.setVelocity(0, 100);
  run(90);
  expect(coin.collider.getVelocity()).toEqual(near(-100, 0, 1));
  expect([wall.collider.getRestitution(), slope.getRestitution()]).toEqual([0, 1]);
});

test('swapping a shape for another of its tag is no new collision', () => {
  an.physics.collide('player', 'wall');
  an.physics.setGravity(0, 640);
  thing('wall', 'static', 0, 20, { box: [100, 10] });
  const { collider } = thing('player', 'dynamic', 0, 0, { box: [10, 20] });
  run(120);
  collider.getShapes()[0].remove();
  expect(collider.getMass()).toBe(1);
  const crouched = collider.addShape('player', { box: [10, 10] }, { offsetY: 5 });
  const events = () =>
    ['collisionBegin', 'collisionEnd'].filter((kind) => an.physics[kind]('player', 'wall').length);
  expect(collect(30, events)).toEqual([]);
  crouched.remove();
  expect(collect(60, events)).toEqual(['collisionEnd']);
  expect(collider.getPosition().y).toBeGreaterThan(50);
});

test('mass and its centre follow the shapes, before joining and after', () => {
  const object = new GameObject();
  const collider = object.add(new Collider('player', 'dynamic', { box: [64, 64] }));
  const weight = collider.addShape('player', { box: [64, 64] }, { offsetX: 100, density: 2 });
  weight.setDensity(3);
  expect([collider.getMass(), collider.getCenterOfMass()]).toEqual([4, near(75, 0)]);
  an.add(object);
  collider.applyImpulseAt(0, 40, 75, 0);
  expect(collider.getVelocity()).toEqual(near(0, 10));
  expect(collider.getAngularVelocity()).toBeCloseTo(0);
});

test('a centre of mass that was set outlasts changes of density, and is what the body spins on', () => {
  const box = thing('player', 'dynamic', 0, 0, { box: [10, 10] });
  box.collider.setCenterOfMass(20, 0);
  box.collider.setDensity(5);
  box.collider.setFixedRotation(true);
  box.collider.setFixedRotation(false);
  box.collider.setAngularVelocity(Math.PI);
  run(120);
  expect(box).toMatchObject(near(40, 0, 1));
});

test("a body's type can be changed", () => {
  an.physics.setGravity(0, 640);
  const crate = thing('wall', 'static', 0, 0);
  run(10);
  crate.collider.setBodyType('dynamic');
  run(60);
  crate.collider.setBodyType('static');
  run(60);
  expect([crate.y, crate.collider.getMass()]).toEqual([expect.closeTo(81.3, 0), 0]);
  crate.collider.addShape('wall', { chain: [0, 0, 9, 0, 9, 9] });
  expect(() => crate.collider.setBodyType('dynamic')).toThrow('setBodyType: a chain has no mass');
});

test('wrong shapes are named, and leave the collider as it was', () => {
  const { collider } = thing('player', 'dynamic', 0, 0);
  expect(() => collider.addShape('magnit', { circle: 1 })).toThrow('addShape: unknown physics tag');
  expect(() => collider.addShape('magnet', { circle: -1 })).toThrow('addShape: the radius');
  expect(() => collider.addShape('magnet', { circle: 1 }, { x: 1 })).toThrow("unknown option 'x'");
  expect(() => collider.addShape('magnet', { circle: 1 }, { density: -1 })).toThrow('density');
  expect(collider.getShapes()).toHaveLength(1);
});
