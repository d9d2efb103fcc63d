import { describe, expect, test } from 'vitest';
import type { InputEvent } from '../../../engine/input/events';
import type { TuningValues } from '../../../engine/ui/panel';
import { HeadlessRun } from '../../../playground/headless/headless-run';
import { figuresOf } from '../../../site/testing/runnables';

const figures = figuresOf('logs/anchor-interview.md');

/** Starts the figure whose caption has these words. */
async function open(words: string, tuning: TuningValues = {}) {
  const figure = figures.find(({ caption }) => caption?.includes(words));
  if (!figure) throw new Error(`No caption has "${words}"`);
  const headless = await HeadlessRun.start({ ...figure, tuning });
  const { engine } = headless.run.simulation;
  return {
    engine,
    /** Sends some events, runs on, and gives the readouts. */
    play(ticks: number, ...events: InputEvent[]): Record<string, string> {
      headless.advance(1, () => events);
      headless.advance(ticks - 1);
      return Object.fromEntries(engine.panel.readouts);
    },
  };
}

const click = (x: number, y: number): InputEvent[] => [
  { type: 'move', x, y },
  { type: 'down', control: 'mouse:1' },
  { type: 'up', control: 'mouse:1' },
];

test('the stepped rocket moves a few times a second, and the smooth one in every frame', async () => {
  const shown = (await open('32 angles')).play(300);
  expect(shown['degrees a step']).toBe('11.25');
  expect(Number(shown['left, moves/s'])).toBeGreaterThan(0);
  expect(Number(shown['left, moves/s'])).toBeLessThan(8);
  expect(shown['right, moves/s']).toBe('60');
});

test('a lower threshold sorts more of the picture, and the highest sorts none', async () => {
  const figure = await open('Pixel sorting');
  const [none, some, most] = [255, 120, 0].map((value) =>
    Number(figure.play(4, { type: 'tune', name: 'threshold', value })['pixels changed']),
  );
  expect(none).toBe(0);
  expect(some).toBeGreaterThan(1000);
  expect(most).toBeGreaterThan(some * 2);
});

describe('the pegs', () => {
  test.each([1, 10, 50])(
    'at %i per cent jitter, only fixed steps land on one spot',
    async (jitter) => {
      const shown = (await open('fixed amount', { 'jitter %': jitter })).play(1200);
      expect(Number(shown['left, spots hit'])).toBeGreaterThan(3);
      expect(shown['right, spots hit']).toBe('1');
    },
  );

  test('with no jitter, both boards agree with themselves', async () => {
    const shown = (await open('fixed amount', { 'jitter %': 0 })).play(1200);
    expect(shown).toEqual({ 'left, spots hit': '1', 'right, spots hit': '1' });
  });
});

describe('the tree', () => {
  function destroyed({ engine }: Awaited<ReturnType<typeof open>>): string {
    const [diagram] = engine.all().filter((object) => 'pointedAt' in object);
    const branches: { name: string }[] = Reflect.get(diagram, 'destroyed');
    return branches.map(({ name }) => name).join(', ');
  }

  test('the button kills a branch, which is destroyed deepest first and grows back', async () => {
    const figure = await open('takes its branch');
    expect(figure.play(10).alive).toBe('11');
    expect(figure.play(2, { type: 'push', name: 'kill' })).toEqual({ alive: '6', dead: '5' });
    expect(destroyed(figure)).toBe('fire, body, dagger, timer, cat');
    expect(figure.play(600).alive).toBe('11');
  });

  test('a click kills the node under it, and a click on nothing kills nothing', async () => {
    const figure = await open('takes its branch');
    expect(figure.play(4, ...click(400, 100)).alive).toBe('11');
    expect(figure.play(4, ...click(231, 133))).toEqual({ alive: '9', dead: '2' });
    expect(destroyed(figure)).toBe('gem, shield');
  });

  test('left alone, it kills the whole match in turn, and gains no objects', async () => {
    const figure = await open('takes its branch');
    figure.play(2);
    const whole = figure.engine.all().length;
    const alive = Array.from({ length: 80 }, () => {
      expect(figure.engine.all().length).toBeLessThanOrEqual(whole);
      return figure.play(60).alive;
    });
    expect(alive.slice(alive.indexOf('0'))).toEqual(expect.arrayContaining(['0', '11']));
  });
});

test.each([0.2, 2])(
  'reloading in %f s, only the shared timer fires for the dead',
  async (reload) => {
    const shown = (await open('firing for the dead', { reload })).play(1000);
    expect(Number(shown['ghosts, left'])).toBeGreaterThan(5);
    expect(shown['ghosts, right']).toBe('0');
  },
);

describe('the shield', () => {
  test('it trails by one tick of travel in the main phase, and not at all in the late', async () => {
    const shown = (await open('one tick behind')).play(100);
    expect(Number(shown['left gap'])).toBeGreaterThan(3);
    expect(shown['left gap']).toBe(shown['pixels a tick']);
    expect(shown['right gap']).toBe('0.0');
  });

  test('adding the ship first cures the main phase, but not the early', async () => {
    const shown = (await open('one tick behind')).play(
      100,
      { type: 'tune', name: 'ship first', value: true },
      { type: 'tune', name: 'phase', value: 'early' },
    );
    expect(shown['left gap']).toBe('0.0');
    expect(shown['right gap']).toBe(shown['pixels a tick']);
  });
});
