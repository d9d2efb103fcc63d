import { expect, test } from 'vitest';
import { HeadlessRun } from '../../../playground/headless/headless-run';
import { figuresOf } from '../../../site/testing/runnables';

const figures = figuresOf('logs/orblike-tutorial-map-and-wall-layers.md');

async function readoutsOf(words, ticks, tuning = {}, seed = 1) {
  const figure = figures.find(({ caption }) => caption.includes(words));
  const headless = await HeadlessRun.start({ ...figure, tuning, seed });
  headless.advance(ticks);
  return Object.fromEntries(headless.run.simulation.engine.panel.readouts);
}

test('full noise blocks some of 500 pinches, and more of the deeper ones, but faded noise blocks none', async () => {
  const usual = await readoutsOf('500 seeds', 500);
  const deep = await readoutsOf('500 seeds', 500, { depth: 60 });
  expect(usual.seeds).toBe('500');
  expect(Number(usual['blocked, left'])).toBeGreaterThan(30);
  expect(Number(deep['blocked, left'])).toBeGreaterThan(2 * Number(usual['blocked, left']));
  expect([usual['blocked, right'], deep['blocked, right']]).toEqual(['0', '0']);
});

test('the mask leaves pixels uncovered beside the edge line, until its texels are single pixels', async () => {
  const leaks = async (texel) =>
    Number((await readoutsOf('it leaks', 2, { texel }))['leaky pixels']);
  expect(await leaks(4)).toBeGreaterThan(20);
  expect(await leaks(8)).toBeGreaterThan(await leaks(4));
  expect(await leaks(1)).toBe(0);
});

// A ring of n corners with h holes always gives n + 2h - 2 triangles.
test.each([
  ['one hole', 1, 20],
  ['two holes', 1, 23],
  ['corridor', 1, 128],
  ['corridor', 2, 128],
  ['corridor', 3, 128],
])('the ears of %s, with seed %i, cover it exactly', async (shape, seed, triangles) => {
  const shown = await readoutsOf('A bridge', 210, { shape, speed: 4 }, seed);
  expect(shown).toEqual({ triangles: String(triangles), covered: '100.0%' });
});

test('at a speed of 0, each press cuts one more ear, and the press after the last starts again', async () => {
  const figure = figures.find(({ caption }) => caption.includes('A bridge'));
  const headless = await HeadlessRun.start({ ...figure, tuning: { speed: 0 } });
  const counts = Array.from({ length: 22 }, () => {
    headless.advance(1, () => [{ type: 'push', name: 'next ear' }]);
    headless.advance(1);
    return Number(Object.fromEntries(headless.run.simulation.engine.panel.readouts).triangles);
  });
  expect(counts).toEqual([...Array.from({ length: 20 }, (_, i) => i + 1), 0, 1]);
});
