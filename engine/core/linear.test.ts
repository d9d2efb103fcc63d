import { expect, test } from 'vitest';
import { an, Collider, GameObject, Timer } from '../api';
import { newGame } from '../testing/game';

let reads = 0;

/** Work is counted in reads of these objects' fields. */
function counted() {
  return new Proxy(new GameObject(), { get: (object, key) => (reads++, object[key]) });
}

/** Adds objects where `place` says, which is given the one before. */
function crowd(count, place = (object) => an.add(object)) {
  const objects = [];
  while (objects.length < count) objects.push(place(counted(), objects.at(-1)));
  return objects;
}

const killEach = (objects) => () => objects.forEach((object) => object.kill());
const nested = (count) => crowd(count, (object, last) => (last ?? an).add(object));

/** Each sets up so many objects, and returns what kills them. */
const MASSACRES = {
  'siblings with timers, tags, links and colliders, in any order'(count) {
    const objects = crowd(count);
    an.physics.tag('ball');
    objects.forEach((object, i) => {
      object.set({ x: i * 9 }).tag('foe');
      object.link(objects[0], () => {}).link(an.random.choice(objects), () => {});
      object.add(new Timer()).every(1, () => {});
      object.add(new Collider('ball', 'dynamic', { circle: 1 }));
    });
    return killEach(an.random.shuffle(objects));
  },
  'siblings, by their tag'(count) {
    for (const object of crowd(count)) object.tag('foe');
    return () => an.kill('foe');
  },
  'a nest, from the outside': (count) => killEach(nested(count)),
  'a nest, from the inside': (count) => killEach(nested(count).reverse()),
  'a chain of links'(count) {
    const [first] = crowd(count, (object, last) => an.add(last ? object.link(last) : object));
    return () => first.kill();
  },
  'siblings that each kill the next as they are destroyed'(count) {
    const objects = an.random.shuffle(crowd(count));
    objects.forEach((object, i) => (object.destroy = () => objects[i + 1]?.kill()));
    return () => objects[0].kill();
  },
};

test.each(Object.entries(MASSACRES))('killing is linear for %s', (_, setUp) => {
  const [few, many] = [40, 400].map((count) => {
    const { run, simulation } = newGame();
    an.action(setUp(count));
    reads = 0;
    run(1);
    expect(an.children).toHaveLength(0);
    simulation.dispose();
    return reads;
  });
  expect(many / few).toBeLessThan(11);
});

test('an idle object is read once a tick, to see if it has been marked dead', () => {
  const { run } = newGame();
  crowd(10);
  run(1);
  reads = 0;
  run(1);
  expect(reads).toBe(10);
});
