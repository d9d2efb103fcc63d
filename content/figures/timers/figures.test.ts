import { describe, expect, test } from 'vitest';
import { HeadlessRun } from '../../../playground/headless/headless-run';
import { figuresOf } from '../../../site/testing/runnables';

const figures = figuresOf('logs/anchor-phase-10-part-6.md');

/** Runs the figure whose code has `word` in it. */
async function play(word: string, seconds: number, tuning = {}) {
  const project = figures.find(({ files }) => files['main.ts'].includes(word));
  const headless = await HeadlessRun.start({ ...project, tuning });
  headless.advance(seconds * 120);
  const { engine } = headless.run.simulation;
  return { headless, engine, read: () => Object.fromEntries(engine.panel.readouts) };
}

async function readoutsOf(word: string, seconds: number, tuning = {}) {
  return Object.values((await play(word, seconds, tuning)).read());
}

test('each of the nine kinds marks its track as often as the text says', async () => {
  const { headless, engine } = await play('duringStep', 6);
  const lanes = engine.all().filter((object) => 'track' in object);
  const marks = Object.fromEntries(lanes.map((lane) => [lane.props.title, 0]));
  const wasMarked = new Set();
  for (let tick = 1; tick < 720; tick++) {
    headless.advance(1);
    for (const lane of lanes) {
      if (lane.track.level === 0) wasMarked.delete(lane);
      else if (!wasMarked.has(lane) && wasMarked.add(lane)) marks[lane.props.title]++;
    }
  }
  expect(marks).toEqual({
    after: 1,
    every: 14,
    during: 1,
    tween: 1,
    watch: 7,
    when: 2,
    cooldown: 8,
    everyStep: 12,
    duringStep: 17,
  });
});

test.each([
  [0.3, '2'],
  [1.4, '2'],
  [2.1, '0'],
])('with stars %d s apart, only an unnamed timer can drop a shield early', async (gap, burns) => {
  expect(await readoutsOf('Runner', 12, { 'star gap': gap })).toEqual([burns, '0']);
});

test('hash order kills the hero in about half of 100 replays, and list order in none', async () => {
  const [hashed, listed] = (await readoutsOf('hashTable', 23, { speed: 8 })).map(Number);
  expect(Math.abs(hashed - 50)).toBeLessThan(15);
  expect(listed).toBe(0);
});

test('with one hash seed, every replay ends alike', async () => {
  const [hashed] = await readoutsOf('hashTable', 2.25, { speed: 8, 'new hash seed': false });
  expect(['0', '10']).toContain(hashed);
});

describe('cancelling during the walk', () => {
  test.each([
    ['poison', { 'left repeats': 'cure', 'left loses': 'bomb' }],
    ['coin', { 'left repeats': 'cure', 'left loses': 'bomb' }],
    ['cure', { 'left loses': 'bomb' }],
    ['bomb', {}],
  ])('removing %s at once gives %j. Flagging it gives no faults', async (name, faults) => {
    const { headless, read } = await play('TimerList', 1, { 'cure cancels': name, speed: 4 });
    const seen = {};
    for (let tenth = 0; tenth < 60; tenth++) {
      headless.advance(12);
      for (const [fault, now] of Object.entries(read())) {
        if (now !== 'nothing') seen[fault] = now;
      }
    }
    expect(seen).toEqual(faults);
  });

  test('at a speed of 0, it goes on only when stepped', async () => {
    const { headless, read } = await play('TimerList', 12, { speed: 0 });
    expect(read()['left loses']).toBe('nothing');
    headless.advance(12, () => [{ type: 'push', name: 'step' }]);
    expect(read()['left loses']).toBe('bomb');
  });
});

test('the wall has 41 different easings, and all arrive together', async () => {
  const { headless, engine } = await play('easing-wall', 1);
  const cells = engine.children.filter((child) => 'feature' in child);
  expect(new Set(cells.map((cell) => cell.props.easing)).size).toBe(41);
  expect(cells.filter((cell) => cell.value === 1)).toEqual([]);
  headless.advance(60);
  expect(cells.filter((cell) => cell.value === 1)).toHaveLength(41);
});

test.each([
  [1, '2 of 8 shot'],
  [0.6, '8 of 8 shot'],
])(
  'at a delay of %d s, the restarting tower has %s and the holding one all',
  async (delay, score) => {
    expect(await readoutsOf('Tower', 16.5, { delay })).toEqual([score, '8 of 8 shot']);
  },
);

test('a multiplier of 2 halves the shots in flight', async () => {
  const { engine } = await play('setMultiplier', 4.1);
  const shotsAt = (y: number) => engine.children.filter((shot) => shot.y === y).length;
  expect([shotsAt(80), shotsAt(210)]).toEqual([7, 4]);
});
