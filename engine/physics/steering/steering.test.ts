import { expect, test } from 'vitest';
import { an, distance, length } from '../../api';
import { collect, run, start, startEachTest, thing, Thing } from '../testing/things';

startEachTest('agent', 'wall');

const agent = (x, y, shape = { box: [14, 6] }) => thing('agent', 'dynamic', x, y, shape);
const steer = (self, forces) =>
  self.action(() => self.collider.steering.apply(...[forces(self.collider.steering)].flat()));
const speedOf = ({ collider }) => length(collider.getVelocity().x, collider.getVelocity().y);
const near = (x, y, digits = 2) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });

test.each([[{ circle: 1 }], [{ box: [14, 6] }], [{ circle: 80 }]])(
  'seek brings %j up to speed smoothly, in the same time',
  (shape) => {
    const seeker = steer(agent(0, 0, shape), (s) => s.seek(1000, 0, 100));
    const speeds = collect(150, () => speedOf(seeker));
    expect(speeds[24]).toBeCloseTo(64, 0);
    expect(speeds.at(-1)).toBeCloseTo(100, 0);
    expect(speeds).toEqual(speeds.toSorted((a, b) => a - b));
  },
);

test('a force is the wanted velocity less the present one, scaled, capped and not yet applied', () => {
  const { collider } = agent(0, 0, { box: [64, 64] });
  const { steering } = collider;
  collider.setVelocity(0, 75);
  expect(steering.seek(9, 0, 100, { responseTime: 1 })).toEqual(near(100, -75));
  expect(steering.flee(9, 0, 100, { weight: 2 })).toEqual(near(-1000, -750));
  expect(steering.seek(9, 0, 100, { maxAcceleration: 50 })).toEqual(near(40, -30));
  run(1);
  expect(collider.getVelocity()).toEqual(near(0, 75));
});

test('arrive stops on its point without overshooting', () => {
  const walker = steer(agent(0, 0), (s) => s.arrive(200, 0, 80, 100));
  expect(Math.max(...collect(720, () => walker.x))).toBeCloseTo(200, 0);
});

test('pursuit and evade go by where the other will be', () => {
  const [hunter, prey] = [agent(0, 0, { box: [64, 64] }), agent(160, 0)];
  prey.collider.setVelocity(0, 150);
  const { steering } = hunter.collider;
  expect(steering.pursuit(prey, 50)).toEqual(near(200, 150));
  expect(steering.evade(prey.collider, 50)).toEqual(near(-200, -150));
});

test('wander roams at speed, turns both ways, and stands still in hit-stop', () => {
  const roamer = steer(agent(0, 0), (s) => s.wander(60));
  run(120);
  const samples = collect(2400, () => roamer.collider.getVelocity());
  expect(samples.reduce((sum, { x, y }) => sum + length(x, y), 0) / 2400).toBeGreaterThan(50);
  const turns = samples.slice(1).map((v, i) => v.x * samples[i].y - v.y * samples[i].x);
  expect(turns.filter((turn) => turn > 0).length / 2400).toBeCloseTo(0.5, 0.4);
  an.hitStop(1);
  const [first, ...later] = collect(5, () => roamer.collider.steering.wander(60));
  expect(later).toEqual(later.map(() => first));
});

test('flocking sees living others strictly within the radius, by tag, class or list', () => {
  const self = agent(0, 0, { box: [64, 64] });
  const { steering } = self.collider;
  const all = (others) =>
    ['separate', 'align', 'cohesion'].map((name) => steering[name](20, others, 10));
  agent(20, 0);
  expect(all('agent')).toEqual([near(0, 0), near(0, 0), near(0, 0)]);
  const friend = agent(0, -5);
  friend.collider.setVelocity(3, 0);
  agent(4, 0).kill();
  for (const others of ['agent', Thing, ['agent', Thing], an.all(Thing)]) {
    expect(all(others)).toEqual([near(0, 50), near(50, 0), near(0, -50)]);
  }
});

test('seekers that start on one spot spread out and still reach their goal', () => {
  const seekers = Array.from({ length: 20 }, () =>
    steer(agent(0, 0), (s) => [
      s.seek(300, 0, 60),
      s.wander(60, { weight: 0.5 }),
      s.separate(16, 'agent', 60, { weight: 2 }),
    ]),
  );
  expect(Math.max(...collect(480, () => seekers.map(speedOf)))).toBeLessThanOrEqual(60.01);
  const gaps = seekers.flatMap((a, i) =>
    seekers.slice(0, i).map((b) => distance(a.x, a.y, b.x, b.y)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(8);
  expect(Math.min(...seekers.map(({ x }) => x))).toBeGreaterThan(100);
});

test('the work of a neighbour search is linear in the number of agents', () => {
  const positionReads = (side) => {
    start('agent');
    let reads = 0;
    const flock = Array.from({ length: side * side }, (_, i) =>
      agent((i % side) * 12, Math.floor(i / side) * 12),
    );
    for (const member of flock) {
      const { x } = member;
      Object.defineProperty(member, 'x', { get: () => (reads++, x) });
    }
    for (const { collider } of flock) collider.steering.separate(16, 'agent', 60);
    return reads / flock.length;
  };
  expect(positionReads(40)).toBeLessThan(positionReads(10) * 1.5);
});

test.each([false, true])('followPath visits each point in turn (loop: %s)', (loop) => {
  const path = [100, 0, 100, 100, 0, 100];
  let last = { index: 0 };
  const walker = steer(agent(0, 0), (s) => (last = s.followPath(path, last.index, 100, { loop })));
  const visited = collect(600, () => last.index).filter((index, i, all) => index !== all[i - 1]);
  expect([visited.slice(0, 4), last.done]).toEqual([loop ? [0, 1, 2, 0] : [0, 1, 2], !loop]);
  if (!loop) expect(walker).toMatchObject(near(0, 100, -0.3));
});

test('a flow field is a grid or a function, and gives nothing where it has no angle', () => {
  const self = agent(0, 0, { box: [64, 64] });
  const grid = {
    cellWidth: 10,
    cellHeight: 20,
    originX: -10,
    columns: 2,
    rows: 2,
    angles: [0, undefined, Math.PI, Math.PI / 2],
  };
  const at = (x, y, field = grid) => self.set({ x, y }).collider.steering.flowField(field, 10);
  expect([at(-5, 5), at(5, 25), at(5, 5), at(15, 5)]).toEqual([
    near(50, 0),
    near(0, 50),
    near(0, 0),
    near(0, 0),
  ]);
  expect(at(Math.PI, 0, (x) => x)).toEqual(near(-50, 0));
});

test('wanderers that avoid walls stay in a room that would not stop them', () => {
  thing('wall', 'static', 0, 0, { chain: [-100, -80, 100, -80, 100, 80, -100, 80] });
  thing('wall', 'static', 50, 0, { circle: 15 });
  const flock = Array.from({ length: 8 }, () =>
    steer(agent(0, 0, { circle: 3 }), (s) => [s.wander(80), s.wallAvoidance('wall', 80)]),
  );
  const clearance = collect(1800, () =>
    flock.map(({ x, y }) =>
      Math.min(100 - Math.abs(x), 80 - Math.abs(y), distance(x, y, 50, 0) - 15),
    ),
  );
  expect(Math.min(...clearance)).toBeGreaterThan(3);
  expect(flock.reduce((sum, member) => sum + speedOf(member), 0) / 8).toBeGreaterThan(40);
});

test('a seeker gets round a pillar that is dead ahead', () => {
  thing('wall', 'static', 100, 0, { circle: 20 });
  const seeker = steer(agent(0, 0), (s) => [s.seek(300, 0, 80), s.wallAvoidance('wall', 80)]);
  expect(Math.min(...collect(480, () => distance(seeker.x, seeker.y, 100, 0)))).toBeGreaterThan(24);
  expect(seeker.x).toBeGreaterThan(200);
});

test('wrong steering is named', () => {
  const { steering } = agent(0, 0).collider;
  expect(() => steering.seek(0, 0)).toThrow('seek: maxSpeed must be a finite number');
  expect(() => steering.wander(9, { jiter: 1 })).toThrow("wander: unknown option 'jiter'");
  expect(() => steering.separate(9, 'agnet', 9)).toThrow("separate: unknown physics tag 'agnet'");
  expect(() => steering.followPath([0, 0], 1, 9)).toThrow(
    'index must be a whole number from 0 to 0',
  );
  expect(() => steering.apply(1, 2)).toThrow('apply: each force must be');
  expect(() => thing('agent', 'kinematic', 0, 0).collider.steering.seek(0, 0, 9)).toThrow(
    "only a 'dynamic'",
  );
});
