import { expect, test } from 'vitest';
import {
  an,
  Collider,
  DistanceJoint,
  GameObject,
  MouseJoint,
  RevoluteJoint,
  WeldJoint,
} from '../api';
import { internal } from '../core/internal';
import { box2d, newGame } from '../testing/game';
import { run, start, thing, Thing } from './testing/things';
import { heapMeter } from './heap';
import { IS_SOAK } from '../testing/soak';

// Made before anything else in this file's own Box2D, so every later allocation lies above it.
const heap = heapMeter(box2d);

function cachedWrappers() {
  const types = Object.values(box2d).filter(
    (value) => value?.prototype instanceof box2d.WrapperObject,
  );
  return [box2d.WrapperObject, ...types].reduce(
    (sum, type) => sum + Object.keys(box2d.getCache(type) ?? {}).length,
    0,
  );
}

/** Box2D carves these from pools of its own, where malloc cannot see them. */
function pooled() {
  const world = an.physics[internal].native;
  return ['Body', 'Joint', 'Contact', 'Proxy'].map((kind) => world[`Get${kind}Count`]());
}

const census = () => ({ allocations: heap().allocations, wrappers: cachedWrappers() });

const SHAPES = [
  { circle: 5 },
  { box: [9, 9] },
  { capsule: [4, 3] },
  { polygon: [-5, -5, 5, -5, 0, 0, 5, 5, -5, 5] },
];
const JOINTS = [
  (a, b) => new DistanceJoint(a, b, { hertz: 3 }),
  (a, b) => new RevoluteJoint(a, b, { motorSpeed: 1 }),
  (a, b) => new WeldJoint(a, b),
  (a) => new MouseJoint(a),
];
const BATCH = 100;

/** Makes a batch of colliders, uses every feature on them, and kills them. Returns what it saw. */
function churn(step) {
  const { physics } = an;
  const scene = an.add(new GameObject());
  const make = (x, ...body) => new Thing({ x, body });
  scene.add(make(0, 'wall', 'static', { chain: [-9, 4, 99, 4, 99, 50] }));
  const balls = Array.from({ length: BATCH - 11 }, (_, i) =>
    scene.add(make(i * 14, 'ball', 'dynamic', SHAPES[i % 4])),
  );
  const strays = Array.from({ length: 10 }, () => make(0, 'ball', 'dynamic', SHAPES[1]));
  const colliders = balls.map(({ collider }) => collider);
  const joints = JOINTS.flatMap((join, i) => [
    scene.add(join(colliders[i * 2], colliders[i * 2 + 1])),
    scene.add(join(strays[i].collider, colliders[i])),
    join(colliders[i], colliders[i + 1]),
  ]);
  const auras = colliders
    .slice(10, 20)
    .map((each) => each.addShape('aura', { circle: 20 }, { sensor: true }));
  colliders[5].setVelocity(0, 50);
  step(1);
  const seen = [
    physics.hits('ball', 'wall'),
    physics.contacts('ball', 'wall'),
    physics.sensorBegin('aura', 'ball'),
    physics.queryBox(50, 0, 30, 30, Thing),
    physics.raycastAll(-20, 0, 60, 0, 'ball'),
  ];
  for (const joint of joints) joint.getForce();
  auras[0].remove();
  colliders[2].setCenterOfMass(1, 1);
  colliders[3].setFriction(0.1);
  colliders[4].setBodyType('kinematic');
  colliders[6].steering.separate(30, 'ball', 50);
  physics.drawDebug(an.layer('debug'));
  for (const doomed of [joints[0], ...strays.slice(0, 5), scene]) doomed.kill();
  step(1);
  return seen;
}

test('the census notices a single leaked allocation or wrapper', () => {
  const before = census();
  const vector = new box2d.b2Vec2(0, 0);
  expect(census()).toEqual({ allocations: before.allocations + 1, wrappers: before.wrappers + 1 });
  box2d.LeakMitigator.freeFromCache(vector);
  expect(census()).toEqual({ ...before, allocations: before.allocations + 1 });
  box2d.destroy(vector);
  expect(census()).toEqual(before);
});

const COLLIDERS = IS_SOAK ? 100_000 : 10_000;

test(`${COLLIDERS} colliders come and go, and leave no allocation or wrapper behind`, () => {
  const empty = census();
  const { run: step, simulation } = newGame();
  an.physics.hit('ball', 'wall');
  an.physics.collide('ball', 'ball');
  an.physics.sense('aura', 'ball');
  const { wrappers } = census();
  // The first batch fills Box2D's pools, which it keeps.
  for (const found of churn(step)) expect(found).not.toEqual([]);
  const { allocations } = census();
  for (let made = 0; made < COLLIDERS; made += BATCH) churn(step);
  expect(census()).toEqual({ allocations, wrappers });
  // The one body is the mouse joints' ground.
  expect(pooled()).toEqual([1, 0, 0, 0]);
  const { bodies, ties, overlaps, roster } = an.physics[internal];
  expect([bodies, ties, overlaps.current, roster.members(Thing)].map(({ size }) => size)).toEqual([
    0, 0, 0, 0,
  ]);
  simulation.dispose();
  expect(census()).toEqual(empty);
});

/** The methods that an object has beyond those of any game object. */
function methodsOf(object) {
  const names = [];
  for (
    let at = Object.getPrototypeOf(object);
    ![GameObject.prototype, Object.prototype].includes(at);
    at = Object.getPrototypeOf(at)
  ) {
    const fields = Object.entries(Object.getOwnPropertyDescriptors(at));
    names.push(
      ...fields
        .filter(([name, { value }]) => value && name !== 'constructor')
        .map(([name]) => name),
    );
  }
  return names;
}

test.each([true, false])('every method of the destroyed says so (joined: %s)', (joined) => {
  start('ball');
  const post = thing('ball', 'static', 0, 0);
  const owner = new GameObject();
  const collider = owner.add(new Collider('ball', 'dynamic', { circle: 5 }));
  const joints = JOINTS.map((join) => owner.add(join(collider, post.collider)));
  const subjects = [collider, collider.steering, collider.getShapes()[0], ...joints];
  if (joined) an.add(owner);
  run(1);
  owner.kill();
  run(1);
  const special = {
    addShape: ['ball', { circle: 1 }],
    arrive: [1, 1, 1, 1],
    seek: [1, 1, 1],
    flee: [1, 1, 1],
    wander: [1],
  };
  for (const subject of subjects) {
    expect(methodsOf(subject).length).toBeGreaterThan(2);
    for (const name of methodsOf(subject)) {
      const message = new RegExp(`^${name}: this ('ball' collider|\\w+Joint) has been destroyed$`);
      expect(() => subject[name](...(special[name] ?? [1, 1, 1, 1]))).toThrow(message);
    }
  }
});
