import { zipSync } from 'fflate';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createProject } from '../project/project';
import { decodeZip, encodeZip } from '../project/zip';
import { anyReplay } from '../testing/any-input';
import { decodeInput } from './input-codec';
import { readReplayFile, writeReplayFile } from './replay-file';

// Authors' folders hold files like this one. Never change it: add a format, and a test beside this.
const FILE = `{
  "format": 1,
  "seed": 7,
  "tuning": {
    "speed": 1.5
  },
  "ticks": 700,
  "moment": 40,
  "hashes": {
    "600": "0123456789abcdef",
    "700": "fedcba9876543210"
  },
  "input": [
    [1, ["down", "key:left"], ["move", 240, -3]],
    [699, ["axis", 1, "leftx", -127], ["tune", "speed", null]]
  ]
}
`;
const bytes = (text) => new TextEncoder().encode(text);
const read = (text) => readReplayFile('run.replay', bytes(text));
const unzip = (files) =>
  decodeZip(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, bytes(text)]))),
    'game.zip',
  );

test('a file of format 1 opens for good, however Windows saved it, and is written as it was', () => {
  const replay = read(FILE);
  expect(replay).toMatchObject({ seed: 7, tuning: { speed: 1.5 }, ticks: 700, moment: 40 });
  expect(replay.hashes).toEqual([
    [600, '0123456789abcdef'],
    [700, 'fedcba9876543210'],
  ]);
  expect(decodeInput(replay.input, 700)).toEqual([
    [
      1,
      [
        { type: 'down', control: 'key:left' },
        { type: 'move', x: 240, y: -3 },
      ],
    ],
    [
      699,
      [
        { type: 'axis', pad: 1, axis: 'leftx', value: -127 },
        { type: 'tune', name: 'speed' },
      ],
    ],
  ]);
  expect(writeReplayFile(replay)).toBe(FILE);
  expect(read(`\ufeff${FILE.replaceAll('\n', '\r\n')}`)).toEqual(replay);
});

test('any replay comes back from a zip, beside files that are only named like one', () => {
  const files = { 'main.ts': '', 'project.replay': 'mine', 'a/b.replay': 'mine too' };
  fc.assert(
    fc.property(fc.option(anyReplay, { nil: undefined }), (replay) => {
      const project = createProject({ files, assets: { 'C.REPLAY': new Uint8Array(2) }, replay });
      expect(decodeZip(encodeZip(project), 'a.zip')).toStrictEqual(project);
    }),
    { numRuns: 40 },
  );
});

test("a folder's replay has any name, and is the only one at its top", () => {
  const project = unzip({ 'a/main.ts': '', 'a/Best.Replay': FILE, 'a/tests/b.replay': '' });
  expect(project).toEqual(
    createProject({ title: 'a', files: { 'main.ts': '' }, replay: read(FILE) }),
  );
  expect(() => unzip({ 'main.ts': '', 'a.replay': FILE, 'b.replay': FILE })).toThrow(
    'b.replay: a project has one replay, and a.replay is another',
  );
});

test.each([
  ['"format": 1', '"format": 2, "more": 1', 'newer version'],
  ['"input": [', '"input": [,', 'not valid JSON'],
  ['"moment"', '"momnet"', 'momnet'],
  ['"moment": 40', '"moment": 702', 'its moment is after'],
  ['"ticks": 700', '"ticks": 701', 'not even'],
  ['"ticks": 700', '"ticks": 432002', 'the limit is an hour'],
  ['"600"', '"500"', 'not on 500'],
  ['cdef"', '"', 'the hash of tick 600'],
  ['[699,', '[698,', '698 cannot follow 1'],
  ['[699,', '[1,', '1 cannot follow 1'],
  ['[699,', '[701,', 'input after its last tick'],
  ['[699,', '[699, "leave",', 'the input after tick 1 is not like'],
  ['key:left', 'key:Left', 'at tick 1, the control of "down" cannot be "key:Left"'],
  ['240, -3', '240', '"move" takes x, y'],
])('%s as %s is refused, naming the file and the cause', (right, wrong, cause) => {
  const reading = () => read(FILE.replace(right, wrong));
  expect(reading).toThrow(/^run\.replay: /);
  expect(reading).toThrow(cause);
});
