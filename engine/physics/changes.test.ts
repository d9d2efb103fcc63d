import fc from 'fast-check';
import { expect, test } from 'vitest';
import { an, DistanceJoint, Joint, MouseJoint, RevoluteJoint, WeldJoint } from '../api';
import { run, start, thing, Thing } from './testing/things';

const TAGS = ['a', 'b'];
const TYPES = ['dynamic', 'static', 'dynamic', 'kinematic'];
const SHAPES = [{ circle: 9 }, { box: [20, 10] }, { capsule: [10, 6] }];
const pick = (list, n) => list[n % list.length];
const isLiving = ({ a, b }) => !a.dead && !b.dead;
const spawn = (n) => thing(pick(TAGS, n), pick(TYPES, n >> 1), n % 23, n % 19, pick(SHAPES, n));

/** Each takes two different colliders and a number. */
const CHANGES = [
  (a, b, n) => spawn(n),
  (a, b, n) => (a.parent.kill(), spawn(n)),
  (a, b, n) => a.addShape(pick(TAGS, n), pick(SHAPES, n), { offsetX: n % 9, sensor: n % 5 === 0 }),
  (a, b, n) => pick(a.getShapes(), n)?.remove(),
  (a, b, n) => pick(a.getShapes(), n)?.setSensor(n % 3 === 0),
  (a, b, n) => a.setBodyType(pick(TYPES, n)),
  (a, b, n) => a.setFilterGroup(n % 2),
  (a, b, n) => a.setCenterOfMass(n % 7, 0),
  (a, b, n) => a.setPosition(n % 31, n % 17),
  (a, b, n) => an.add(new (pick([DistanceJoint, RevoluteJoint, WeldJoint], n))(a, b)),
  (a, b, n) => an.add(new MouseJoint(a)).setTarget(n % 20, 0),
  (a, b, n) => pick(an.all(Joint), n)?.kill(),
  (a, b, n) =>
    an.physics[pick(['collide', 'sense', 'hit'], n)](a.physicsTag, b.physicsTag, n % 4 > 0),
  (a, b, n) => an.slow(pick([0, 0.01, 3], n), 0.05),
];

test('through any changes bodies stay finite, and begins and ends add up to what is listed', () => {
  const change = fc.tuple(
    fc.nat(CHANGES.length - 1),
    fc.nat(99),
    fc.nat(99),
    fc.nat(999),
    fc.nat(3),
  );
  const property = fc.property(fc.array(change, { maxLength: 40, size: 'max' }), (changes) => {
    start();
    an.physics.hit('a', 'b');
    an.physics.sense('a', 'a');
    for (let n = 0; n < 5; n++) spawn(n * 7);
    const ids = new Map();
    const idOf = (object) => ids.get(object) ?? ids.set(object, ids.size).get(object);
    const keyOf = ({ a, b, tagA, tagB }) => `${[tagA + idOf(a), tagB + idOf(b)].sort()}`;
    const ledgers = [
      ['collisionBegin', 'collisionEnd', 'contacts', new Map()],
      ['sensorBegin', 'sensorEnd', 'overlaps', new Map()],
    ];
    const tick = () => {
      run(1);
      for (const [begin, end, list, open] of ledgers) {
        for (const event of an.physics[begin](Thing, Thing).filter(isLiving)) {
          expect(open.has(keyOf(event))).toBe(false);
          open.set(keyOf(event), event);
        }
        for (const event of an.physics[end](Thing, Thing))
          expect(open.delete(keyOf(event))).toBe(true);
        if (an.timeScale === 0) continue;
        const living = [...open.values()].filter(isLiving);
        expect(new Set(an.physics[list](Thing, Thing).map(keyOf))).toEqual(
          new Set(living.map(keyOf)),
        );
      }
    };
    for (const [kind, i, j, n, ticks] of changes) {
      const colliders = an
        .all(Thing)
        .filter(({ dead }) => !dead)
        .map(({ collider }) => collider);
      const a = pick(colliders, i);
      CHANGES[kind](
        a,
        pick(
          colliders.filter((other) => other !== a),
          j,
        ),
        n,
      );
      for (let left = ticks; left > 0; left--) tick();
    }
    expect(an.all(Thing).filter(({ x, y }) => !Number.isFinite(x + y))).toEqual([]);
  });
  fc.assert(property, { numRuns: 60 });
});
