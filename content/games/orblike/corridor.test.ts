import { expect, test } from 'vitest';
import { HeadlessRun } from '../../../playground/headless/headless-run';
import { readProject } from '../../../playground/headless/read-project';

const { project } = readProject('content/games/orblike');

async function start(seed) {
  const headless = await HeadlessRun.start({ ...project, seed });
  const { engine } = headless.run.simulation;
  const corridor = () => engine.child('map').props.corridor;
  return { headless, engine, corridor, player: engine.children[0] };
}

const edgesOf = (outline) => outline.map((point, i) => [point, outline[(i + 1) % outline.length]]);
const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
const cross = ([a, b], [c, d]) =>
  side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;

/** The heights at which a vertical line meets the outline. */
function wallsAt(outline, x) {
  return edgesOf(outline)
    .filter(([a, b]) => a.x <= x !== b.x <= x)
    .map(([a, b]) => a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x))
    .sort((a, b) => a - b);
}
const isInside = (outline, { x, y }) =>
  wallsAt(outline, x).filter((wall) => wall < y).length % 2 === 1;
const gapAt = (outline, x) => wallsAt(outline, x)[1] - wallsAt(outline, x)[0];

test('500 corridors are simple, hold spawn and exit, and are 40 across at the pinch', async () => {
  const { headless, corridor } = await start(1);
  for (let i = 0; i < 500; i++) {
    headless.run.simulation.step([{ type: 'push', name: 'new corridor' }]);
    const { outline, spawn, exit } = corridor();
    const edges = edgesOf(outline);
    expect(edges.some((a, at) => edges.slice(at + 2).some((b) => cross(a, b)))).toBe(false);
    expect([isInside(outline, spawn), isInside(outline, exit)]).toEqual([true, true]);
    expect(gapAt(outline, 240)).toBeCloseTo(40, 9);
    const gaps = Array.from({ length: 60 }, (_, step) => gapAt(outline, 160 + step * 4));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(38);
  }
});

test('the player walks at 100 pixels a second', async () => {
  const { headless, player } = await start(1);
  headless.advance(1, () => [{ type: 'down', control: 'key:d' }]);
  headless.advance(60);
  expect(player.x).toBeCloseTo(130, 1);
});

test('a held pointer leads the player to that place in the world, with the camera behind', async () => {
  const { headless, engine, corridor, player } = await start(1);
  const [top, bottom] = wallsAt(corridor().outline, 600);
  player.set({ x: 600, y: (top + bottom) / 2 });
  headless.advance(240);
  expect(engine.camera.x).toBeCloseTo(600, 0);
  headless.run.simulation.step([
    { type: 'move', x: 300, y: 135 },
    { type: 'down', control: 'mouse:1' },
  ]);
  headless.advance(30);
  expect(player.x).toBeGreaterThan(620);
});

test.each([1, 2, 3, 4, 5])(
  'with seed %i, no way of leaning on the walls gets through them',
  async (seed) => {
    const { headless, engine, corridor, player } = await start(seed);
    let bumps = 0;
    for (const keys of ['w', 'wa', 'a', 'as', 's', 'sd', 'wd', 'sd', 'wa']) {
      const events = [...'wasd'].map((key) => ({
        type: keys.includes(key) ? 'down' : 'up',
        control: `key:${key}`,
      }));
      for (let tick = 0; tick < 240; tick++) {
        headless.run.simulation.step(tick === 0 ? events : []);
        bumps += engine.physics.collisionBegin('player', 'wall').length;
        expect(isInside(corridor().outline, player)).toBe(true);
      }
    }
    expect(bumps).toBeGreaterThan(2);
  },
);

test('walking down the middle reaches the exit, which leads to a new corridor', async () => {
  const { headless, corridor, player } = await start(3);
  const first = corridor();
  while (corridor() === first && headless.tick < 2400) {
    const [top, bottom] = wallsAt(first.outline, Math.min(player.x + 10, 850));
    const goal = player.x > 840 ? first.exit.y : (top + bottom) / 2;
    const held = { right: player.x < 880, up: player.y > goal + 2, down: player.y < goal - 2 };
    headless.run.simulation.step(
      Object.entries(held).map(([key, down]) => ({
        type: down ? 'down' : 'up',
        control: `key:${key}`,
      })),
    );
  }
  expect(corridor()).not.toBe(first);
  expect(player.x).toBe(80);
});
