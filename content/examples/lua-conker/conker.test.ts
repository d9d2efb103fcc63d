import { expect, test } from 'vitest';
import { HeadlessRun } from '../../../playground/headless/headless-run';
import { readProject } from '../../../playground/headless/read-project';
import { luaReader } from '../../../site/testing/lua-reader';

const { project } = readProject('content/examples/lua-conker', {
  withReplay: false,
});
const LOOK = `return {
  state = now.state, score = now.score, best = best_score, hearts = now.player.hearts,
  x = now.player.x, bodies = physics_get_body_count(),
}`;

const down = (control) => ({ type: 'down', control });
const up = (control) => ({ type: 'up', control });

/** Gives a function that sends events, waits, and says how things then stand. */
async function start() {
  const { run } = await HeadlessRun.start(project);
  const look = luaReader(run, LOOK);
  return (ticks, ...events) => {
    for (let tick = 0; tick < ticks; tick++)
      run.simulation.step(tick === 0 ? events : []);
    return look();
  };
}

test.each([
  ['keys', down('key:enter'), down('key:a')],
  [
    'a gamepad',
    down('button:a@0'),
    { type: 'axis', pad: 0, axis: 'leftx', value: -127 },
  ],
  [
    'a finger',
    { type: 'touch', finger: 0, x: 240, y: 150 },
    { type: 'drag', finger: 0, x: 20, y: 150 },
  ],
])('with %s it starts, and the player runs', async (_, begin, runLeft) => {
  const play = await start();
  expect(play(2, { type: 'connect', pad: 0 }).state).toBe('title');
  expect(play(2, begin)).toMatchObject({ state: 'playing', x: 240 });
  expect(play(60, runLeft).x).toBeLessThan(180);
});

test('swinging scores, standing still loses, and a new round keeps only the best score', async () => {
  const play = await start();
  const fresh = play(2, down('key:space'));
  let seen = play(2, up('key:space'));
  for (let lap = 0; lap < 5; lap++) {
    for (const key of ['key:left', 'key:up', 'key:right', 'key:down']) {
      play(34, down(key));
      seen = play(2, up(key));
    }
  }
  expect(seen.score).toBeGreaterThan(0);

  for (let waits = 0; waits < 40 && seen.state !== 'over'; waits++)
    seen = play(120);
  expect(seen).toMatchObject({ state: 'over', hearts: 0, best: seen.score });
  expect(play(2, down('key:space'))).toEqual({ ...fresh, best: seen.score });
});
