import { expect, test } from 'vitest';
import { an, DistanceJoint, RevoluteJoint } from '../api';
import { collect, run, startEachTest, thing } from './testing/things';

startEachTest('ball', 'wall');

test.each([
  ['hit-stop', () => an.hitStop(0.25), () => {}],
  ['a paused world', () => an.physics.setEnabled(false), () => an.physics.setEnabled(true)],
])('in %s nothing moves, no event repeats and forces do not pile up', (_, stop, resume) => {
  an.physics.hit('ball', 'wall');
  an.physics.sense('ball', 'wall');
  thing('wall', 'static', 0, 0);
  thing('ball', 'dynamic', 9, 0).collider.setVelocity(-50, 0);
  const pushed = thing('ball', 'dynamic', 0, 100);
  pushed.action(() => pushed.collider.applyForce(1200 * pushed.collider.getMass(), 0));
  const events = () =>
    ['collisionBegin', 'collisionEnd', 'sensorBegin', 'sensorEnd', 'hits'].filter(
      (kind) => an.physics[kind]('ball', 'wall').length > 0,
    );
  expect(collect(1, events)).toEqual(['collisionBegin', 'sensorBegin', 'hits']);
  stop();
  expect(collect(30, events)).toEqual([]);
  expect([pushed.x, an.physics.overlaps('ball', 'wall').length]).toEqual([0, 1]);
  resume();
  expect(collect(1, events)).toEqual([]);
  expect(pushed.collider.getVelocity().x).toBeCloseTo(10);
});

test.each([
  ['rods', (a, b) => new DistanceJoint(a, b)],
  ['hinges', (a, b) => new RevoluteJoint(a, b)],
])('a chain of %s that is kicked while time crawls stays whole as it comes back', (_, join) => {
  an.physics.setGravity(0, 640);
  const links = Array.from({ length: 12 }, (_, i) =>
    thing('ball', i ? 'dynamic' : 'static', 0, i * 10),
  );
  links.slice(1).forEach((link, i) => link.add(join(links[i].collider, link.collider)));
  run(30);
  an.slow(0.001);
  run(1);
  links[11].collider.setVelocity(0, 300);
  run(1);
  an.cancelSlow();
  const speeds = collect(30, () => links.map(({ collider }) => Math.abs(collider.getVelocity().y)));
  expect(Math.max(...speeds)).toBeLessThan(100);
  expect(links[11].y).toBeCloseTo(110, -0.5);
});

test('fast time goes where ordinary time would, and a body is capped at 128 pixels a step', () => {
  const shot = thing('ball', 'dynamic', 0, 0);
  shot.collider.setVelocity(100_000, 0);
  run(1);
  expect(shot.x).toBeCloseTo(128);
  an.slow(3);
  run(1);
  expect(shot.x).toBeCloseTo(4 * 128);
});
