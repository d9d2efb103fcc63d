import { crc32, deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { anyReplay } from '../testing/any-input';
import { madeUpReplay, mousePlay } from '../testing/human-input';
import { decodeLink, encodeLink, encodeLinkWithin } from './link';
import { createProject } from './project';

const sample = createProject({
  title: 'Açaí 屋台',
  files: { 'main.ts': "import './a/b';\n", 'a/b.js': 'console.log(1)' },
  assets: { 'dot.png': new Uint8Array([0, 10, 255]) },
  seed: 7,
  tuning: { speed: 1.5, mode: 'chain', debug: true },
});

/** A link made by the documented format, with none of our code. */
function handMade(data, replay = Buffer.alloc(0)) {
  const packed = Buffer.concat([deflateRawSync(data), replay]);
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(crc32(packed));
  return `#v1.${Buffer.concat([packed, checksum]).toString('base64url')}`;
}
const head = (values) => `${JSON.stringify({ ...sample, assets: [], ...values })}\n`;

test('a link of format 1 opens, for good', () => {
  expect(
    decodeLink(
      '#v1.HY5BDoIwFERdcwryN2jSlBBjTHDlOZBFoV-sKS2hZUU4gQuP4cpEz8BZOIf-spvMzJvMCF55jZDDeX6J-R0v38fy_AADhyghPzLwg1GmgXwE161exg8MWisDVd-EMtSWWA3U8f2AE4Or0ugC0VLKPUlQbWd7Hyc8FWmVnC4BIsXvIaytcVYj17bZZjugBeEcBq4oQFrPOzrA9mU5RZvo9wftSHrN',
    ),
  ).toEqual(sample);
});

const INPUT = 'AQ4BAAAAW1sia2V5OmEiXSxbXV0B';
const withReplay = (line, input = Buffer.from(INPUT, 'base64url')) => {
  const hash = Buffer.from('0123456789abcdef', 'hex');
  const replay = Buffer.concat([Buffer.from(`${line}\n`), hash, deflateRawSync(input)]);
  return handMade(head({ replay: replay.length }), replay);
};

test('a link with a replay of format 1 opens, for good', () => {
  expect(decodeLink(withReplay('\x01[3,{"speed":2},604,40,[600]]')).replay).toEqual({
    seed: 3,
    tuning: { speed: 2 },
    ticks: 604,
    moment: 40,
    input: INPUT,
    hashes: [[604, '0123456789abcdef']],
  });
});

test('any replay comes back from a link', async () => {
  await fc.assert(
    fc.asyncProperty(anyReplay, async (replay) => {
      const project = { ...sample, replay };
      const link = await encodeLinkWithin(project, 1e6);
      expect(decodeLink(link)).toStrictEqual(project);
      expect(decodeLink(encodeLink(project))).toStrictEqual(project);
      expect(await encodeLinkWithin(project, link.length - 1)).toBeUndefined();
    }),
    { numRuns: 40 },
  );
});

test('so does an hour of the mouse, which is far longer than the code', () => {
  const project = { ...sample, replay: madeUpReplay(mousePlay(3600), 3600) };
  expect(decodeLink(encodeLink(project))).toEqual(project);
});

test.each([
  ['newer version', withReplay('\x02anything')],
  ['newer version', withReplay('\x01[1,{},4,null,[]]', Buffer.of(2))],
  ['damaged', withReplay('\x01{}')],
  ['damaged', withReplay('\x01[1,{"a":[]},4,null,[]]')],
  ['damaged', withReplay('\x01[1,{},1e15,null,[]]')],
  ['too large', withReplay('\x01[1,{},4,null,[]]', Buffer.alloc(20e6))],
])('the code opens without a replay that cannot be read, saying "%s" (%#)', (cause, link) => {
  const onLost = vi.fn();
  expect(decodeLink(link, onLost)).toStrictEqual({ ...sample, assets: {} });
  expect(onLost.mock.calls).toEqual([[expect.stringContaining(cause)]]);
});

test('a link is given up once it passes a length, and not before', async () => {
  const link = await encodeLinkWithin(sample, 1000);
  expect(decodeLink(link)).toEqual(sample);
  expect(await encodeLinkWithin(sample, link.length)).toBe(link);
  expect(await encodeLinkWithin(sample, link.length - 1)).toBeUndefined();
});

test('a link cut at any length, or changed at any place, says that it is damaged', () => {
  const link = encodeLink(sample);
  for (let at = 1; at < link.length; at++) {
    expect(() => decodeLink(link.slice(0, at))).toThrow('damaged');
    for (const character of ['A', 'B', '2', '_', '%'].filter((each) => each !== link[at])) {
      expect(() => decodeLink(link.slice(0, at) + character + link.slice(at + 1))).toThrow(
        'damaged',
      );
    }
  }
});

test('a link with a right checksum and wrong contents is refused too', () => {
  expect(decodeLink(handMade(head({}))).files).toEqual(sample.files);
  expect(() => decodeLink(handMade('null\n'))).toThrow('damaged');
  expect(() => decodeLink(handMade(head({ assets: [['a.png', 5]] })))).toThrow('damaged');
  expect(() => decodeLink(handMade(head({ files: { 'other.ts': '' } })))).toThrow('no main.ts');
  expect(() => decodeLink(handMade(head({ files: { 'main.ts': '', '../x.ts': '' } })))).toThrow(
    'file name',
  );
});

test('limits are named, going in and coming out', () => {
  const files = Object.fromEntries(Array.from({ length: 200 }, (_, i) => [`${i}.ts`, '']));
  expect(() => encodeLink({ ...sample, files: { ...files, 'main.ts': '' } })).toThrow('200 files');
  expect(() => decodeLink(handMade(head({ files: { 'main.ts': 'é'.repeat(1.1e6) } })))).toThrow(
    '2 MB',
  );
  expect(() => decodeLink(handMade(Buffer.alloc(100e6)))).toThrow('too large');
});
