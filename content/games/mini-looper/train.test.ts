import { expect, test } from 'vitest';
import { HeadlessRun } from '../../../playground/headless/headless-run';
import { readProject } from '../../../playground/headless/read-project';

const { project } = readProject('content/games/mini-looper');
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

async function start(tuning) {
  const headless = await HeadlessRun.start({ ...project, tuning });
  const { train } = headless.run.simulation.engine.children.find((child) => 'train' in child);
  // With no seekers there is no hit-stop, and the run cannot end.
  train.parent.waves.kill();
  for (const child of train.parent.children) if ('breed' in child) child.kill();
  return { headless, train };
}

/** How far back along the head's recorded path a place is, looking near where it should be. */
function distanceBack(path, place, expected) {
  let best = { off: Infinity };
  for (let i = path.length - 1, back = 0; i > 0 && back < expected + 6; i--) {
    const [from, to] = [path[i], path[i - 1]];
    const size = apart(from, to);
    const dot =
      ((place.x - from.x) * (to.x - from.x) + (place.y - from.y) * (to.y - from.y)) / size;
    const along = Math.min(Math.max(dot, 0), size);
    const nearest = {
      x: from.x + ((to.x - from.x) * along) / size,
      y: from.y + ((to.y - from.y) * along) / size,
    };
    if (back > expected - 6 && apart(nearest, place) < best.off)
      best = { off: apart(nearest, place), back: back + along };
    back += size;
  }
  return best;
}

test.each([50, 100, 200, 300])(
  'at speed %i it laps, with every gap 12 ± 0.1 along the path that the head took',
  async (speed) => {
    const { headless, train } = await start({ speed });
    const path = [];
    let worstGap = 0;
    let worstOff = 0;
    while (train.head.laps < 2 && headless.tick < 1_000_000 / speed) {
      headless.run.simulation.step();
      path.push({ x: train.head.x, y: train.head.y });
      if (headless.tick < 30_000 / speed || headless.tick % 7 !== 0) continue;
      const places = train.units.slice(1).map((unit, i) => distanceBack(path, unit, (i + 1) * 12));
      places.forEach(({ back, off }, i) => {
        worstGap = Math.max(worstGap, Math.abs(back - (places[i - 1]?.back ?? 0) - 12));
        worstOff = Math.max(worstOff, off);
      });
    }
    expect([train.head.laps, train.units.length]).toEqual([2, 12]);
    expect(worstGap).toBeGreaterThan(0);
    expect(worstGap).toBeLessThan(0.1);
    expect(worstOff).toBeLessThan(0.25);
  },
);

test.each([
  { speed: 500, seek: 14, spacing: 40 },
  { speed: 350, seek: 14, spacing: 4 },
  { speed: 100, seek: 40, spacing: 40 },
])('it laps at the ends of its sliders: %o', async (tuning) => {
  const { headless, train } = await start(tuning);
  headless.advance(3000);
  expect(train.head.laps).toBeGreaterThanOrEqual(2);
});

test('at speed 0 it stands in line on the road', async () => {
  const { headless, train } = await start({ speed: 0 });
  headless.advance(60);
  expect(apart(train.head, train.units[1])).toBeCloseTo(12, 1);
});
