import { expect, test, vi } from 'vitest';
import { initialView } from '../player/view';
import { decodeLink } from '../project/link';
import { createProject } from '../project/project';
import { noteRecordedWith } from '../replay/provenance';
import { keyboardPlay, madeUpReplay } from '../testing/human-input';
import { makeLink } from './make-link';
import { isAtAMoment, parcelWithoutRun, parcelWithRun } from './parcel';

const shared = madeUpReplay(keyboardPlay(2), 2);
const demo = { ...shared, moment: undefined };
const game = createProject({ files: { 'main.ts': '' }, tuning: { size: 2, speed: 3 } });
const staleDemo = { ...demo };
noteRecordedWith(staleDemo, { ...game, files: { 'main.ts': 'earlier' } });
const playerOf = (replay, rest = {}) => ({ view: initialView({ ...game, replay }), ...rest });

async function received({ project, ...options }) {
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  const { fragment } = await makeLink(project, '/', options).finally(() => vi.unstubAllGlobals());
  return decodeLink(fragment);
}

test('without the run, a shared one goes and a demonstration stays, unhashed if its code has changed', async () => {
  expect(await received(parcelWithoutRun(playerOf(shared)))).toEqual(game);
  expect(await received(parcelWithoutRun(playerOf(demo)))).toEqual({ ...game, replay: demo });
  const stale = parcelWithoutRun(playerOf(staleDemo));
  expect((await received(stale)).replay).toEqual({ ...demo, hashes: [] });
  // In a folder they are a regression test, and should fail until they are accepted.
  expect(stale.project.replay).toBe(staleDemo);
});

test('a slider that was moved after the recording ends does not overrule it', async () => {
  const replay = { ...shared, tuning: { size: 2, speed: 1 } };
  const player = playerOf(staleDemo, { timeline: { record: async () => replay } });
  player.view.length = replay.ticks;
  expect(await received(await parcelWithRun(player))).toEqual({
    ...game,
    tuning: { size: 2 },
    replay,
  });
});

test.each([
  [true, { state: 'paused' }],
  [true, { state: 'running', recordedTuning: {} }],
  [true, { state: 'running', source: 'shared', recordedTuning: {} }],
  [false, { state: 'running' }],
  [false, { state: 'hung' }],
  [false, { state: 'paused', source: 'demo' }],
  [false, { state: 'paused', edited: true }],
])('the run goes along to the playground: %s, for %j', (expected, view) => {
  expect(isAtAMoment({ ...initialView(game), length: 100, ...view })).toBe(expected);
});
