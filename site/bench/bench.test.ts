import { expect, test } from 'vitest';
import { Packer } from '../../engine/graphics/packet';
import { HeadlessRun } from '../../playground/headless/headless-run';
import { readProject } from '../../playground/headless/read-project';
import { megabytesUnder } from './command';
import { bench } from './main';
import { measure } from './measure';
import { toJson, toTable } from './report';
import { mapMaker, NEW_MAP } from './scenes/orblike-map';
import { keysAt, LATE_GAME, NEW_GAME } from './scenes/recordings';

test('contenders take turns, and the cold sample is kept out of the median', async () => {
  const turns = [];
  const sampler = (name, times) => async () => {
    turns.push(name);
    const cpuMs = times.shift();
    return { cpuMs, frameMs: 2 * cpuMs };
  };
  const results = await measure(
    { a: sampler('a', [90, 10, 2, 1, 3]), b: sampler('b', [7, 5, 5, 5, 5]) },
    4,
  );
  expect(turns.join('')).toBe('ababababab');
  expect(results.a).toEqual({
    cold: { cpuMs: 90, frameMs: 180 },
    median: { cpuMs: 2.5, frameMs: 5 },
    slowestMs: 20,
  });
});

test('the JSON holds only the medians, and the table has the rest too', () => {
  const result = {
    cold: { cpuMs: 80, frameMs: 120 },
    median: { cpuMs: 1 / 3, frameMs: 16 },
    slowestMs: 20,
  };
  const results = { rain: { anchor: result }, seek: { anchor: result } };
  const medians = { anchor: { cpuMs: 0.33, frameMs: 16 } };
  expect(JSON.parse(toJson(results))).toEqual({ rain: medians, seek: medians });
  expect(toTable(results, { rain: {}, seek: { gameMs: 1000 } }).split('\n')).toEqual([
    'scene  contender  cpuMs  frameMs  slowest  cold cpuMs  cold frameMs  real time  peak MB',
    'rain   anchor       0.3     16.0     20.0        80.0         120.0',
    'seek   anchor       0.3     16.0     20.0        80.0         120.0      62.5×',
  ]);
});

test("a command's memory is that of all its descendants, and of nothing else", () => {
  const table = '  1 0 9000\n 5 9 1000\n 7 1 2000\n 8 1 9000\n 9 7 4000\n';
  expect(megabytesUnder(7, table)).toBe(7.168);
});

test('an unknown scene is refused, with the names of those that there are', async () => {
  await expect(bench('.', ['rain'])).rejects.toThrow('no scene "rain". Try: orblike-map');
});

test('each sample of orblike-map makes a different map, and draws it in the same frame', async () => {
  const { simulation } = (await HeadlessRun.start(mapMaker('.'))).run;
  const packer = new Packer();
  const sample = (events) => packer.pack(simulation.advance(2, events)).added;
  const meshesOf = (added) =>
    added.filter(({ kind }) => kind === 'mesh').map(({ points }) => points);
  expect(meshesOf(sample([]))).toEqual([]);
  const [first, second] = [sample(NEW_MAP), sample(NEW_MAP)];
  expect(meshesOf(second).length).toBeGreaterThanOrEqual(4);
  expect(meshesOf(second)[0]).not.toEqual(meshesOf(first)[0]);
  expect(second.map(({ kind }) => kind)).toContain('image');
});

test.each([
  ['a new game', NEW_GAME],
  ['the late game', LATE_GAME],
])('the minute of %s that is sought over is a battle throughout', async (_, play) => {
  const { project } = readProject(`content/${play.folder}`);
  const run = await HeadlessRun.start(project);
  const { engine } = run.run.simulation;
  for (let seconds = 10; seconds <= 60; seconds += 10) {
    run.advance(1200, (tick) => keysAt(play, tick));
    const arena = engine.children.find((child) => 'purse' in child);
    expect(arena.outcome).toBeUndefined();
    expect(arena.kills).toBeGreaterThan(0);
    expect(arena.buildings).not.toEqual([]);
  }
});
