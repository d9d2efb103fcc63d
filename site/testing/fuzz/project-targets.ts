// A checksum or deflate would stop nearly every mutant, so these samples are what is inside those.
import { deflateRawSync } from 'node:zlib';
import { decodeLink, encodeLink } from '../../../playground/project/link';
import { seal } from '../../../playground/project/seal';
import { decodeZip, encodeZip } from '../../../playground/project/zip';
import { readReplayFile, writeReplayFile } from '../../../playground/replay/replay-file';
import { Tape } from '../../../playground/replay/tape';
import { VarintWriter } from '../../../playground/replay/varints';
import { openOverlay } from '../../../playground/sharing/short-link';
import { handMadeZip } from '../../../playground/testing/hand-made-zip';
import type { Target } from './targets';

const json = JSON.stringify;
const bytesOf = (text: string) => Buffer.from(text, 'latin1');
const tuning = { speed1: 1.5, mode: 'easy', on: true };
const settings = {
  ...{ title: 'Kite', seed: 4, tuning },
  ...{ description: 'Fly.', controls: [{ action: 'Go', keys: 'W' }] },
};

const REPLAY_FILE = json({
  ...{ format: 1, seed: 7, tuning, ticks: 400_000, moment: 40 },
  hashes: { 600: '0123456789abcdef', 400_000: 'fedcba9876543210' },
  input: [
    [1, ['down', 'key:left'], ['move', 240, -3], ['wheel', 1]],
    [3, ['touch', 0, 5, 5], ['lift', 0], ['push', 'go1'], ['blur']],
    [699, ['axis', 1, 'leftx', -127], ['tune', 'speed1', null]],
  ],
});

const PACKED_REPLAY = {
  head: json([7, tuning, 700, 40, [600]]),
  hashes: 'abcdefgh',
  words: json([['key:left', ['move'], ['tune', 'speed1'], ['axis', 1, 'leftx']], [2]]),
  numbers: ['\x01\x1d\x39\x55\x01\x1b', '\x05', '\x08\x03\x00\x00', '\x02'],
};

export function packedReplay({ head, hashes, words, numbers }) {
  const columns = [Buffer.from(words), ...numbers.map(bytesOf)];
  const lengths = new VarintWriter();
  for (const number of [1, ...columns.map(({ length }) => length)]) lengths.write(number);
  const input = deflateRawSync(Buffer.concat([Buffer.from(lengths.bytes), ...columns]));
  return Buffer.concat([Buffer.from(`\x01${head}\n`), bytesOf(hashes), input]);
}

const LUA = `require('anchor')({})
package.path = package.path .. ';./lib1/?.lua'
local hero = require 'hero1' -- [[ a note ]]
for _, name in ipairs({ 'cave1', [==[hill]==] }) do require('maps.' .. name) end
image_load('a', ('art1/%s'):format('kite') .. '.png', "\\"")
io.open('./level1.map')
`;

const ZIPS = [
  [
    { name: 'Kite/main.ts', data: "import './a1/b';\r\n" },
    { name: 'Kite/a1/b.ts', data: '1;', zip64: true },
    { name: 'Kite/art/é1.png', data: '\x89PNG', method: 8, flags: 8, unixMode: 0o100644 },
    { name: 'Kite/odd', data: '"\\ud800"' },
    { name: 'Kite/.git/1', data: '' },
    { name: 'Kite/project.replay', data: REPLAY_FILE },
    {
      name: 'Kite/project.json',
      data: json({ ...settings, verbatim: { odd: { as: 'escaped', name: 'odd.txt' } } }),
    },
  ],
  [
    { name: 'main.lua', data: LUA },
    ...['hero1.lua', 'maps/cave1.lua', 'spare1.lua', 'art1/kite.png', 'level1.map', 'a.exe'].map(
      (name) => ({ name, data: "return 'a1'" }),
    ),
  ],
];

/** What opens must also play, and leave again in each form. */
function use(project) {
  if (project.replay) Tape.from(project.replay).overruledBy(project.tuning);
  encodeZip(project);
  encodeLink(project);
}

export const projectTargets: Record<string, Target> = {
  link: {
    samples: [
      json({
        head: json({
          ...{ title: 'Kite', seed: 4, tuning, about: { description: 'Fly.' } },
          ...{ files: { 'main.ts': '1;', 'a1/b.ts': '2;' }, assets: [['a1.png', 4]] },
        }),
        assets: '\x89PNG',
        replay: PACKED_REPLAY,
      }),
    ],
    pack(sample) {
      const { head, assets, replay } = JSON.parse(sample);
      const packed = packedReplay(replay);
      const line = `${head.replace(/^\{/, `{"replay":${packed.length},`)}\n`;
      const data = Buffer.concat([Buffer.from(line), bytesOf(assets)]);
      return Buffer.concat([deflateRawSync(data), packed]);
    },
    read: (bytes) => use(decodeLink(`#v1.${seal(bytes)}`)),
  },
  'short-link': {
    samples: [json({ tuning: json(tuning), replay: PACKED_REPLAY })],
    pack(sample) {
      const { tuning, replay } = JSON.parse(sample);
      return Buffer.concat([Buffer.from(`${tuning}\n`), packedReplay(replay)]);
    },
    read: (bytes) => Tape.from(openOverlay(seal(bytes)).replay),
  },
  zip: {
    samples: ZIPS.map((entries) => json(entries)),
    pack: (sample) => handMadeZip(JSON.parse(sample)),
    read: (bytes) => use(decodeZip(bytes, 'kite.zip')),
  },
  replay: {
    samples: [REPLAY_FILE],
    read: (bytes) => writeReplayFile(readReplayFile('kite.replay', bytes)),
  },
};
