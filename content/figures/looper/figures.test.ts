import { describe, expect, test } from 'vitest';
import { HeadlessRun } from '../../../playground/headless/headless-run';
import { figuresOf } from '../../../site/testing/runnables';

const [pushed, orbit, lap, slots, chain, trail, blend, gap, speed] =
  figuresOf('logs/mini-looper-1.md');
const push = { type: 'push', name: 'push' };
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Starts a figure that is pushed only when a test says so. */
async function start(figure, tuning = {}) {
  const headless = await HeadlessRun.start({
    ...figure,
    seed: 1,
    tuning: { 'auto push': false, ...tuning },
  });
  const { engine } = headless.run.simulation;
  return {
    /** Runs on, sending the events at once, and gives the readouts. */
    run(seconds, ...events) {
      const first = headless.tick + 1;
      headless.advance(Math.round(seconds * 120), (tick) => (tick === first ? events : []));
      return Object.fromEntries(engine.panel.readouts);
    },
    having: (field) => engine.children.filter((child) => field in child),
  };
}

async function readoutsAfter(seconds, figure, tuning) {
  return (await start(figure, tuning)).run(seconds);
}

describe('one pushed unit', () => {
  test.each([
    ['nearest', true],
    ['old target', false],
  ])('is thrown inwards, rejoins by the %s rule and laps on', async (rejoin, changes) => {
    const { run, having } = await start(pushed, { rejoin });
    const [final, unit] = having('knock');
    const middle = { x: 240, y: 135 };
    const changed = [1, 2, 3, 4].map(() => {
      run(2);
      const { target } = unit;
      const before = apart(unit, middle);
      run(0.52, push);
      expect(apart(unit, middle)).toBeLessThan(before - 10);
      return unit.target !== target;
    });
    expect(changed.includes(true)).toBe(changes);
    run(8);
    expect([unit.laps, final.laps]).toEqual([1, 1]);
  });

  test('is pushed by itself unless that is switched off', async () => {
    for (const automatic of [true, false]) {
      const { run, having } = await start(pushed, { 'auto push': automatic });
      run(3);
      const [final, unit] = having('knock');
      expect(apart(final, unit) > 20).toBe(automatic);
    }
  });
});

describe('the orbit', () => {
  test('traps the head without a gate, and the gated head skips most waypoints', async () => {
    const { run, having } = await start(orbit);
    expect(run(15)['no gate']).toBe('orbiting');
    const [plain, gated, final] = having('knock');
    expect([plain.laps, plain.skipped, final.skipped]).toEqual([0, 0, 0]);
    expect([gated.orbiting, final.orbiting]).toEqual([false, false]);
    expect(gated.skipped).toBeGreaterThan(gated.reached);
    expect(final.laps).toBeGreaterThan(0);
  });

  test('crosses out some waypoints, but never one that the gated head is passing', async () => {
    const { run, having } = await start(orbit);
    const [, gated] = having('knock');
    const counts = Array.from({ length: 48 }, () => {
      run(0.25);
      expect(gated.missed.filter((waypoint) => apart(waypoint, gated) < 20)).toEqual([]);
      return gated.missed.length;
    });
    expect(Math.max(...counts)).toBeGreaterThan(2);
    expect(Math.max(...counts)).toBeLessThan(15);
  });

  test.each([
    ['T', 0.1],
    ['seek', 30],
  ])('lets go when %s becomes %d', async (name, value) => {
    const { run } = await start(orbit);
    expect(run(8)['no gate']).toBe('orbiting');
    expect(run(4, { type: 'tune', name, value })['no gate']).toBe('running');
  });
});

test.each([
  [{}, 'orbiting', '10'],
  [{ speed: 150 }, 'orbiting', '11'],
  [{ speed: 135 }, 'orbiting', '18'],
  [{ speed: 130 }, 'running', '24'],
  [{ seek: 19 }, 'orbiting', '19'],
  [{ seek: 20 }, 'running', '29'],
])('the lap rewritten with %j is %s at waypoint %s', async (tuning, head, waypoints) => {
  expect(await readoutsAfter(12, lap, tuning)).toEqual({ head, waypoints });
});

describe('followers that chase slots', () => {
  test('straggle on gain alone, and swing wider with feed-forward', async () => {
    const seen = await readoutsAfter(14, slots);
    expect(Number(seen['left gap'])).toBeGreaterThan(45);
    expect(Number(seen['right stray'])).toBeGreaterThan(40);
    expect(Number(seen['right stray'])).toBeGreaterThan(Number(seen['left stray']));
  });

  test('spiral at a high gain, and leave gaps at a spacing of 0', async () => {
    const seen = await readoutsAfter(14, slots, { 'left gain': 8, spacing: 0 });
    expect(Number(seen['left stray'])).toBeGreaterThan(80);
    expect(Number(seen['right gap'])).toBeGreaterThan(15);
  });
});

describe('the chain', () => {
  test.each([0, 2])('keeps its spacing but cuts corners, at a damping of %d', async (damping) => {
    const seen = await readoutsAfter(13, chain, { damping });
    expect(Math.abs(seen.gap - 12)).toBeLessThan(1);
    expect(Math.abs(seen['tail stray'] - 29)).toBeLessThan(3);
  });

  test('carries a push to the units in front and behind', async () => {
    const followersAfter = async (...events) => {
      const { run, having } = await start(chain);
      run(3);
      run(0.25, ...events);
      return having('followers')[0].followers;
    };
    const [calm, shoved] = [await followersAfter(), await followersAfter(push)];
    for (const index of [4, 6]) expect(apart(calm[index], shoved[index])).toBeGreaterThan(4);
  });
});

test.each([
  [100, false],
  [178, false],
  [182, true],
])('at speed %i, whether the dragged trail grows is %s', async (pace, grows) => {
  const seen = await readoutsAfter(2, trail, { speed: pace });
  expect(seen['left points'] !== '1').toBe(grows);
  expect(Number(seen['right points'])).toBeGreaterThan(60);
});

describe('the blend', () => {
  async function peaksOfPush(tuning) {
    const { run, having } = await start(blend, tuning);
    run(3);
    run(2, push);
    return [...having('peaks')[0].peaks];
  }

  test('keeps to the trail, and its bars stay flat, until it is pushed', async () => {
    const { run, having } = await start(blend);
    const [ripple] = having('peaks');
    run(1);
    ripple.start();
    expect(Number(run(9)['tail stray'])).toBeLessThan(0.5);
    expect(Math.max(...ripple.peaks)).toBeLessThan(1);
  });

  test('moves only three units much, whatever the rate of recovery', async () => {
    for (const recover of [0.5, 2, 8]) {
      const peaks = await peaksOfPush({ recover });
      const moved = peaks.flatMap((peak, index) => (peak > 1.5 ? [index] : []));
      expect(moved).toEqual([4, 5, 6]);
    }
  });

  test('reaches further once the neighbours are wholly loose too', async () => {
    const peaks = await peaksOfPush({ spread: 1 });
    expect(peaks.filter((peak) => peak > 1.5).length).toBeGreaterThan(4);
  });
});

test('the first gap is up to 2 pixels too wide unless it is counted from the head', async () => {
  const { run } = await start(gap);
  const seen = Array.from({ length: 90 }, () => run(1 / 30));
  const tops = seen.map((readouts) => Number(readouts['top gap']));
  expect(Math.min(...tops)).toBeCloseTo(12, 0);
  expect(Math.max(...tops)).toBeCloseTo(14, 0);
  expect(new Set(seen.map((readouts) => readouts['bottom gap']))).toEqual(new Set(['12.0']));
});

test.each([
  [130, ['lapping', 'lapping', 'lapping']],
  [135, ['orbiting', 'lapping', 'lapping']],
  [320, ['orbiting', 'lapping', 'lapping']],
  [345, ['orbiting', 'orbiting', 'lapping']],
  [500, ['orbiting', 'orbiting', 'lapping']],
])('at speed %i the three rules for turning are %j', async (pace, expected) => {
  expect(Object.values(await readoutsAfter(14, speed, { speed: pace }))).toEqual(expected);
});
