import { crc32, deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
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
function handMade(data) {
  const packed = deflateRawSync(data);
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
