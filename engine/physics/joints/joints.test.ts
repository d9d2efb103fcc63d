import { expect, test } from 'vitest';
import {
  an,
  Collider,
  DistanceJoint,
  GameObject,
  MouseJoint,
  RevoluteJoint,
  WeldJoint,
} from '../../api';
import { collect, run, startEachTest, thing } from '../testing/things';

startEachTest('a');

/** A post at the origin, and a body to its right. */
function pair(Kind, options, shape = { circle: 5 }, type = 'static') {
  const post = thing('a', type, 0, 0);
  const bob = thing('a', 'dynamic', 50, 0, shape);
  return { post, bob, joint: an.add(new Kind(post.collider, bob.collider, options)) };
}

/** How often a second some samples, one a tick, rise through a level. */
const rate = (samples, level) =>
  samples.filter((value, i) => samples[i - 1] < level && value >= level).length /
  (samples.length / 120);

test('a rod keeps its starting length, and takes a new one even when asleep', () => {
  an.physics.setGravity(640, 0);
  const { bob, joint } = pair(DistanceJoint);
  run(120);
  expect([bob.x, joint.getLength(), bob.collider.isAwake()]).toEqual([
    expect.closeTo(50, 0),
    50,
    false,
  ]);
  expect(joint.getForce() / bob.collider.getMass()).toBeCloseTo(640, 0);
  for (const length of [80, 20]) {
    joint.setLength(length);
    run(60);
    expect(joint.getCurrentLength()).toBeCloseTo(length, 0);
  }
});

test('a rope is slack within its limits, and a rod can become one', () => {
  an.physics.setGravity(640, 0);
  const { bob, joint } = pair(DistanceJoint);
  run(30);
  joint.setLengthRange(20, 90);
  run(120);
  expect(bob.x).toBeCloseTo(90, 0);
  an.physics.setGravity(-640, 0);
  run(120);
  expect(bob.x).toBeCloseTo(20, 0);
});

test.each(['static', 'dynamic'])(
  'a spring on a %s post swings at its hertz, whatever the mass',
  (type) => {
    const { bob, joint } = pair(
      DistanceJoint,
      { length: 40, hertz: 2, dampingRatio: 0 },
      undefined,
      type,
    );
    bob.collider.setDensity(9);
    const lengths = (ticks) => collect(ticks, () => joint.getCurrentLength());
    expect(rate(lengths(240), 40)).toBe(2);
    joint.setSpring(4, 0);
    expect(rate(lengths(120), 40)).toBe(4);
    joint.setSpring(4, 1);
    joint.setLength(70);
    const damped = lengths(120);
    expect([Math.max(...damped), damped.at(-1)]).toEqual([
      expect.closeTo(70, 0),
      expect.closeTo(70, 0),
    ]);
  },
);

test('a spring stops at its limits, and holds by its anchors', () => {
  an.physics.setGravity(640, 0);
  const options = { hertz: 0.5, maxLength: 60, anchorA: { x: 10, y: 0 }, anchorB: { x: -5, y: 0 } };
  const { bob, joint } = pair(DistanceJoint, options);
  run(240);
  expect([joint.getLength(), bob.x]).toEqual([35, expect.closeTo(75, 0)]);
  expect(joint.getAnchors().map(({ x }) => Math.round(x))).toEqual([10, 70]);
});

test('a hinge swings to its limit, and its motor lifts only what its torque allows', () => {
  an.physics.setGravity(0, 640);
  const options = { pivot: { x: 0, y: 0 }, minAngle: -1, maxAngle: 0.5 };
  const { bob, joint } = pair(RevoluteJoint, options, { box: [100, 10] });
  run(120);
  expect([joint.getAngle(), bob.y]).toEqual([expect.closeTo(0.5, 1), expect.closeTo(24, -0.6)]);
  joint.setMotor(-1, 1);
  run(60);
  expect(joint.getAngle()).toBeCloseTo(0.5, 1);
  joint.setMotor(-1, 3);
  run(60);
  expect(joint.getSpeed()).toBeCloseTo(-1);
  run(240);
  expect(joint.getAngle()).toBeCloseTo(-1, 1);
  joint.setLimits(-Infinity, 0);
  run(120);
  expect(joint.getAngle()).toBeLessThan(-1.8);
});

test('a weld holds a beam out, and a soft one sags and swings at its hertz', () => {
  an.physics.setGravity(0, 640);
  const { bob, joint } = pair(WeldJoint, { pivot: { x: 0, y: 0 } }, { box: [100, 10] });
  run(60);
  expect(bob.y).toBeCloseTo(0, 0);
  joint.setSpring(2, 0);
  const heights = collect(240, () => bob.y);
  expect(rate(heights, Math.max(...heights) / 2)).toBe(2);
});

test('a mouse joint drags the point that it grabbed to its target', () => {
  const box = thing('a', 'dynamic', 0, 0, { box: [20, 20] }, { fixedRotation: true });
  const joint = new MouseJoint(box.collider, { grab: { x: 8, y: 0 } });
  joint.setTarget(108, 0);
  an.add(joint);
  run(240);
  expect(box.x).toBeCloseTo(100, 0);
  joint.setTarget(8, 50);
  run(120);
  expect([box.x, box.y]).toEqual([expect.closeTo(0, 0), expect.closeTo(50, 0)]);
});

test('a joint waits for both colliders, and takes them as they stand when they join', () => {
  const post = thing('a', 'static', 0, 0);
  const bob = new GameObject();
  const joint = an.add(
    new DistanceJoint(post.collider, bob.add(new Collider('a', 'dynamic', { circle: 5 }))),
  );
  run(10);
  bob.set({ y: 70 }).flowTo(an);
  an.physics.setGravity(0, 640);
  run(60);
  expect([joint.getLength(), bob.y]).toEqual([70, expect.closeTo(70, 0)]);
});

test('a joint dies with either collider or by itself, and then lets go', () => {
  for (const victim of ['post', 'bob', 'joint']) {
    const parts = pair(WeldJoint);
    run(1);
    parts[victim].kill();
    expect(parts.joint.dead).toBe(true);
    run(1);
    if (victim === 'bob') continue;
    parts.bob.collider.setVelocity(120, 0);
    run(10);
    expect(parts.bob.x).toBeCloseTo(60);
  }
});

test('joined bodies collide only if asked to, or once the joint is gone', () => {
  an.physics.collide('a', 'a');
  const options = { length: 0, hertz: 2, dampingRatio: 1 };
  const { post, bob, joint } = pair(DistanceJoint, options);
  run(400);
  expect(bob.x).toBeLessThan(2);
  joint.kill();
  run(60);
  expect(bob.x).toBeGreaterThan(9);
  an.add(new DistanceJoint(post.collider, bob.collider, { ...options, collideConnected: true }));
  run(120);
  expect(bob.x).toBeGreaterThan(9);
});

test('wrong joints are named', () => {
  const { post, bob, joint } = pair(DistanceJoint);
  const [a, b] = [post.collider, bob.collider];
  expect(() => new WeldJoint(post, bob)).toThrow('WeldJoint: what it holds must be a Collider');
  expect(() => new WeldJoint(a, a)).toThrow('two different colliders');
  expect(() => new DistanceJoint(a, b, { hertzz: 1 })).toThrow("unknown option 'hertzz'");
  expect(() => new RevoluteJoint(a, b, { pivot: { x: 1 } })).toThrow('pivot.y must be');
  expect(() => joint.setLengthRange(9, 3)).toThrow('maxLength must be at least minLength');
  bob.kill();
  run(1);
  expect(() => new MouseJoint(b)).toThrow("MouseJoint: this 'a' collider has been destroyed");
});

test('a joint has no force before its first step, and a sleeping one the same in slow motion', () => {
  an.physics.setGravity(0, 640);
  const [post, weight] = [
    thing('a', 'static', 0, 0),
    thing('a', 'dynamic', 0, 50, { box: [64, 64] }),
  ];
  const joint = an.add(new DistanceJoint(post.collider, weight.collider));
  expect(joint.getForce()).toBe(0);
  run(240);
  an.slow(0.02, 1);
  expect(weight.collider.isAwake()).toBe(false);
  expect(collect(120, () => joint.getForce())).toEqual(Array(120).fill(expect.closeTo(640, 0)));
});
