import { expect, test } from 'vitest';
import { HeadlessRun } from '../../../playground/headless/headless-run';
import { figuresOf } from '../../../site/testing/runnables';

// What only a GPU can tell is in site/examples/figure-pixels.spec.ts.
const figures = figuresOf('logs/anchor-phase-10-part-8.md');

async function start(caption, tuning = {}) {
  const figure = figures.find((each) => each.caption.includes(caption));
  const headless = await HeadlessRun.start({ ...figure, tuning });
  const { simulation } = headless.run;
  return {
    headless,
    balls: () => simulation.engine.all().filter((object) => 'secondsSinceKick' in object),
    readouts: () => Object.fromEntries(simulation.engine.panel.readouts),
  };
}

const inZone = (ball) => ball.collider.getOverlaps('slowing zone').length > 0;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs the arena for ten seconds, and gives each ball's speeds of falling through the zone. */
async function fallsThroughZone(tuning) {
  const { headless, balls } = await start('The test scene', tuning);
  headless.advance(360);
  const falls = new Map(balls().map((ball) => [ball, []]));
  while (headless.tick < 1200) {
    headless.advance(6);
    for (const ball of balls().filter(inZone)) falls.get(ball).push(ball.collider.getVelocity().y);
  }
  return [...falls.values()];
}

test('every ball comes round again, and sinks through the zone at gravity over drag', async () => {
  const falls = await fallsThroughZone({});
  expect(falls.map((speeds) => speeds.length > 0)).toEqual(Array(10).fill(true));
  expect(median(falls.flat())).toBeCloseTo(500 / 9, -1);
});

test('with no drag the zone slows nothing', async () => {
  expect(median((await fallsThroughZone({ drag: 0 })).flat())).toBeGreaterThan(150);
});

test('the hardest kick puts none of a full arena through a wall', async () => {
  const { headless, balls } = await start('The test scene', { balls: 30, kick: 1200, drag: 0 });
  headless.advance(900);
  const inside = balls().filter(({ x, y }) => x > 20 && x < 460 && y > 16 && y < 236);
  expect(inside).toHaveLength(30);
});

test('a press on a wall makes a ball inside, which can be carried, and the oldest goes', async () => {
  const { headless, balls } = await start('The test scene', { balls: 1 });
  const [oldest] = balls();
  const events = {
    2: [
      { type: 'move', x: 470, y: 265 },
      { type: 'down', control: 'mouse:1' },
    ],
    20: [{ type: 'move', x: 120, y: 90 }],
    121: [{ type: 'up', control: 'mouse:1' }],
  };
  headless.advance(120, (tick) => events[tick] ?? []);
  const [made, ...others] = balls();
  expect([oldest.dead, others]).toEqual([true, []]);
  expect(Math.hypot(made.x - 120, made.y - 90)).toBeLessThan(2);
  headless.advance(40, (tick) => events[tick] ?? []);
  expect(made.y).toBeGreaterThan(110);
});

test('the outline is a frame behind only when the game layer was created after it', async () => {
  const { headless, readouts } = await start('two different orders', { 'frames/s': 30 });
  headless.advance(120);
  expect(readouts()).toEqual({
    'game shows': 'frame 32',
    'left outline': 'frame 31',
    'right outline': 'frame 32',
  });
});

test("the arithmetic at alpha 32 gives the log's two colours", async () => {
  const { headless, readouts } = await start('The same blue');
  headless.advance(2);
  expect(readouts()).toMatchObject({
    'left stores': 'alpha 4',
    'right stores': 'alpha 32',
    'left sum': '238, 250, 255',
    'right sum': '213, 225, 234',
  });
});
