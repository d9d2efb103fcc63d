import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeLink } from '../../playground/project/link';
import { folderWith } from '../../playground/testing/folder';
import { anchor } from '../testing/cli';

test('run prints the console, then the tick and a hash that follows the seed', () => {
  const folder = folderWith({
    'a.ts': "console.log('hello'); an.timer.every(0.5, () => console.log(an.tick));",
  });
  const [first, again, other] = ['5', '5', '6'].map((seed) =>
    anchor(['run', 'a.ts', '--ticks', '121', '--seed', seed], folder),
  );
  expect(first).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^hello\n60\n120\ntick 121 hash [\da-f]{16}\n$/),
  });
  expect(again.stdout).toBe(first.stdout);
  expect(other.stdout).not.toBe(first.stdout);
});

test('run reports an error as file:line: message, and exits with 1', () => {
  const folder = folderWith({
    'game/main.ts': "import './b';",
    'game/b.ts': "console.log(1);\nthrow new Error('no');",
  });
  expect(anchor(['run', 'game', '--ticks', '1'], folder)).toMatchObject({
    status: 1,
    stdout: '1\n',
    stderr: 'game/b.ts:2: no\n',
  });
});

test("run plays a folder's replay, checks its hashes, and accepts new ones when told", () => {
  const game = (step) => `let x = 0;
const layer = an.layer('game');
export function update() {
  if (an.input.pressed('key:a')) console.log('pressed', an.tick, (x += ${step}));
  layer.circle(x, 0, 1, colors.red);
}`;
  const input = [[701, ['down', 'key:a']]];
  const byHand = { format: 1, seed: 4, tuning: {}, ticks: 1300, moment: 8, hashes: {}, input };
  const folder = folderWith({ 'game/main.ts': game(1), 'game/a.replay': JSON.stringify(byHand) });
  const run = (...options) => anchor(['run', 'game', ...options], folder);
  const output = (text) => expect.stringMatching(new RegExp(`^${text} hash [\\da-f]{16}\n$`));

  const { stdout } = run('--accept');
  expect(stdout).toEqual(output('pressed 701 1\ntick 1300'));
  const written = readFileSync(join(folder, 'game/a.replay'), 'utf8');
  expect(JSON.parse(written)).toMatchObject({ ...byHand, hashes: { 1300: stdout.slice(-17, -1) } });
  expect(run()).toMatchObject({ status: 0, stdout, stderr: '' });

  writeFileSync(join(folder, 'game/main.ts'), game(2));
  expect(run('--ticks', '1500')).toMatchObject({
    status: 1,
    stdout: output('pressed 701 2\ntick 1500'),
    stderr: expect.stringMatching(/^game\/a.replay: the run differs between ticks 600 and 1200/),
  });
  expect(run('--seed', '5')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('seed 4'),
  });

  writeFileSync(join(folder, 'game/a.replay'), '<<<<<<<');
  writeFileSync(join(folder, 'other.replay'), written);
  expect(run('--no-replay')).toMatchObject({ status: 0, stdout: output('tick 600') });
  expect(run('--replay', 'other.replay', '--ticks', '1199')).toMatchObject({
    status: 0,
    stdout: output('pressed 701 2\ntick 1199'),
  });
});

test("link prints a link to the whole project, and run won't take it", () => {
  const link = anchor(['link', 'content/games/orblike']).stdout.trim();
  expect(decodeLink(link)).toMatchObject({
    title: 'Orblike',
    files: { 'things/player.ts': expect.any(String) },
  });
  expect(anchor(['run', link])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('only in a browser'),
  });
});

test('export writes a page with only the extras that it needs, and replaces only such a page', () => {
  const folder = folderWith({
    'main.ts': "emoji('frog');",
    'project.json': '{ "title": "My Frog" }',
    '.mine.html': 'by hand',
  });
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  expect(anchor(['export', '.'], folder).stdout).toContain('Wrote my-frog.html');
  const page = read('my-frog.html');
  expect(Object.keys(JSON.parse(/json">(.*)<\/script>/.exec(page)[1]).extras)).toEqual([
    'emoji',
    'js',
  ]);
  for (const name of ['Anchor Playground', 'Tiny5', 'Fluent Emoji', 'box2d-wasm', 'earcut']) {
    expect(page).toMatch(new RegExp(`^==== .*${name}.*\n\n.`, 'm'));
  }
  expect(page).not.toContain('==== opentype.js');

  // The first page now lies in the project's folder, and must not end up inside the second.
  expect(anchor(['export', '.'], folder).status).toBe(0);
  expect(read('my-frog.html') === page).toBe(true);
  expect(anchor(['export', '.', '--out', '.mine.html'], folder).stderr).toContain('this exists');
  expect(read('.mine.html')).toBe('by hand');
});

test('export makes a zip that run reads, and no page of code that does not compile', () => {
  const folder = folderWith({ 'game/main.ts': "import './b';", 'game/b.ts': '\nlet = = 1;' });
  expect(anchor(['export', 'game'], folder)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^game\/b.ts:2: SyntaxError/),
  });
  expect(readdirSync(folder)).toEqual(['game']);
  const zip = () => anchor(['export', 'game', '--out', 'game.zip'], folder).status;
  expect([zip(), zip()]).toEqual([0, 1]);
  expect(anchor(['run', 'game.zip'], folder).stderr).toMatch(/^game.zip\/b.ts:2: SyntaxError/);
});

test.each([
  [['run', 'nowhere'], 'nowhere: there is no such file'],
  [['run', 'content/games/orblike', '--ticks', '1.5'], 'whole number'],
  [['run', 'content/games/orblike', '--no-replay', '--accept'], 'needs a .replay file'],
  [['build', '--logs', 'nowhere'], 'nowhere: there is no such folder'],
  [['build', '--base', 'https://example.com/a'], 'a base path is like'],
])('%j is refused with its cause', (args, message) => {
  expect(anchor(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
