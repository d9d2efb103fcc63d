import { expect, test } from 'vitest';
import { createProject } from '../project/project';
import { playReplay, recordReplay } from './replays';

const game = (change = '') =>
  createProject({
    seed: 9,
    tuning: { size: 3 },
    files: {
      'main.ts': `const k = tune({ size: [1, 0, 9], speed: [1, 0, 9] });
const layer = an.layer('game');
let x = an.random.float();
export function update() {
  if (an.input.down('key:a')) x += k.speed;
  ${change}
  layer.circle(x, 0, k.size, colors.red);
}`,
    },
  });
const script = {
  11: [{ type: 'down', control: 'key:a' }],
  701: [{ type: 'tune', name: 'speed', value: 2 }],
};
const replay = await recordReplay(game(), 1900, (tick) => script[tick] ?? []);

test("a recording plays back to its own hashes, with its own seed and not the project's", async () => {
  expect(replay.hashes.map(([tick]) => tick)).toEqual([600, 1200, 1800, 1900]);
  const { run, divergence, played } = await playReplay({ ...game(), seed: 1, tuning: {} }, replay);
  expect([divergence, played]).toEqual([undefined, replay]);
  expect([run.tick, run.hash()]).toEqual(replay.hashes.at(-1));
});

test.each([
  [5, { from: 0, to: 600 }],
  [1201, { from: 1200, to: 1800 }],
  [1900, { from: 1800, to: 1900 }],
])('a change at tick %i is found in %j', async (tick, divergence) => {
  expect(await playReplay(game(`if (an.tick === ${tick}) x++;`), replay)).toMatchObject({
    divergence,
  });
});

test('a control that the project overrules makes another run, which can be accepted', async () => {
  const project = { ...game(), tuning: { speed: 1 } };
  const { divergence, played } = await playReplay(project, replay);
  expect(divergence).toEqual({ from: 600, to: 1200 });
  expect((await playReplay(project, played)).divergence).toBeUndefined();
});

test('input that could not be played back is not recorded', async () => {
  const between = recordReplay(game(), 2, () => [{ type: 'move', x: 1.5, y: 2 }]);
  await expect(between).rejects.toThrow('the x of "move" cannot be 1.5');
});
