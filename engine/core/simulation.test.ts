import { expect, test } from 'vitest';
import { an, colors, readout, tune } from '../api';
import { newGame } from '../testing/game';

test('update comes before the tree, and draw after every second tick', () => {
  const log = [];
  const { run } = newGame(() => {
    an.earlyAction(() => log.push('tree'));
    return { update: () => log.push(`update ${an.tick}`), draw: () => log.push('draw') };
  });
  run(3);
  expect(log).toEqual(['update 1', 'tree', 'update 2', 'tree', 'draw', 'update 3', 'tree']);
  expect(an.time).toBe(3 / 120);
});

test('the hash tells apart draw arguments, text, layers and random state, of the last tick only', () => {
  const hashOf = (update) => {
    const { simulation, run } = newGame(() => ({ update }));
    run(4);
    return simulation.hash();
  };
  const circle = (x) => an.layer('a').circle(x, 0, 1, colors.red);
  const hashes = [
    () => circle(0),
    () => circle(1e-12),
    () => (circle(0), an.random.float()),
    () => an.layer('b').circle(0, 0, 1, colors.red),
    () => an.layer('a').text('x', 0, 0, colors.red),
    () => an.layer('a').text('y', 0, 0, colors.red),
  ].map(hashOf);
  expect(new Set(hashes).size).toBe(hashes.length);
  expect(hashOf(() => circle(an.tick < 4 ? 9 : -0))).toBe(hashes[0]);
});

test('two simulations take turns on one thread without touching each other', () => {
  const script = () => ({
    update: () => an.layer('a').circle(an.random.float(), an.time, 1, colors.red),
  });
  const [alone, first, second] = [1, 1, 2].map((seed) => newGame(script, { seed }));
  alone.run(10);
  for (let i = 0; i < 10; i++) [first, second].forEach(({ run }) => run(1));
  expect(first.simulation.hash()).toBe(alone.simulation.hash());
  expect(second.simulation.hash()).not.toBe(alone.simulation.hash());
});

test('controls start from the project where that fits, and change by input', () => {
  const tuning = { speed: 900, mode: 'gone', debug: true };
  const { simulation } = newGame(undefined, { tuning });
  let pushes = 0;
  const k = tune({ speed: [100, 0, 500], mode: ['a', 'b'], debug: false, push: () => pushes++ });
  expect([k.speed, k.mode, k.debug]).toEqual([500, 'a', true]);
  simulation.step([
    { type: 'tune', name: 'speed', value: 20 },
    { type: 'tune', name: 'mode', value: 'b' },
    { type: 'push', name: 'push' },
  ]);
  expect([k.speed, k.mode, pushes]).toEqual([20, 'b', 1]);
});

test('sliders get a sensible step and reach their own value, and readouts are rounded', () => {
  newGame();
  tune({ a: [5, 0, 500], b: [0.5, 0, 1], c: [1, 0, 5, 0.5], d: [900, 0, 500] });
  readout('third', 1 / 3);
  expect(an.panel.controls.map(({ step }) => step)).toEqual([1, 0.01, 0.5, 1]);
  expect(an.panel.controls[3]).toMatchObject({ initial: 900, max: 900 });
  expect(an.panel.readouts).toEqual([['third', '0.333']]);
  expect(() => tune({ speed: 5 })).toThrow('speed must be [value, min, max]');
});

test('draw keeps its object, and scaled time stands still in a hit-stop', () => {
  const script = {
    frames: 0,
    draw() {
      this.frames++;
    },
  };
  const { run } = newGame(() => script);
  an.hitStop(0.25);
  run(120);
  expect([script.frames, an.time, an.scaledTime]).toEqual([60, 1, 0.75]);
});
