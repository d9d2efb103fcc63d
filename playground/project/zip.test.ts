import { crc32, deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readProject } from '../headless/read-project';
import { folderWith } from '../testing/folder';
import { fields, handMadeZip } from '../testing/hand-made-zip';
import { fileNameFor } from './file-name';
import { EXPORT_MARK } from './folder';
import { decodeLink, encodeLink } from './link';
import { createProject, ProjectError } from './project';
import { decodeZip, encodeZip } from './zip';

const sprite = new Uint8Array([137, 13, 10, 255]);
const about = { description: 'Fly.', controls: [{ action: 'Go', keys: 'W' }], subject: 'Air' };
const clean = createProject({
  title: 'Kite',
  files: { 'main.ts': "import './a/b';\n", 'a/b.ts': '1;\n2;\n' },
  assets: { 'art/limão é.png': sprite },
  seed: 4,
  about,
});
const settings = JSON.stringify({ seed: 4, ...about }, null, 2);
const main = { name: 'main.ts', data: '1;' };
const open = (entries, name = 'x.zip') => decodeZip(handMadeZip(entries), name);

test('a zip is the plain folder, to another reader too', () => {
  const folder = unzipSync(encodeZip(clean));
  expect(Object.keys(folder)).toEqual(['main.ts', 'a/b.ts', 'art/limão é.png', 'project.json']);
  expect(JSON.parse(strFromU8(folder['project.json']))).toEqual({
    ...{ title: 'Kite', seed: 4, tuning: {} },
    ...about,
  });
});

test("the Finder's zip opens as a clean one, whatever else lay in the folder", () => {
  const modules = Array.from({ length: 66_000 }, (_, i) => ({
    name: `Kite/node_modules/${i}.js`,
    packed: Buffer.alloc(0),
  }));
  const project = open([
    { name: 'Kite/' },
    { name: 'Kite/.DS_Store', data: sprite },
    { name: '__MACOSX/Kite/._main.ts', data: sprite },
    { name: 'Kite/.git/objects/pack', size: 4e9 },
    { name: 'Kite/node_modules/.bin/tsc', unixMode: 0o120755 },
    ...modules,
    { name: 'Kite/main.ts', data: clean.files['main.ts'] },
    { name: 'Kite/main.test.ts' },
    { name: 'Kite/kite.html', data: `${EXPORT_MARK}\n<html>` },
    { name: 'Kite/a/b.ts', data: clean.files['a/b.ts'], zip64: true },
    { name: 'Kite/art/limão é.png'.normalize('NFD'), data: sprite },
    { name: 'Kite/project.json', data: settings },
  ]);
  expect(project).toEqual(clean);
});

test("Windows' zips do too: backslashes, its code page, CRLF and byte-order marks", () => {
  const saved = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const entries = [
    { name: 'a\\' },
    { name: 'art\\Thumbs.db' },
    { name: '.\\main.ts', data: saved(clean.files['main.ts']) },
    { name: 'a\\b.ts', data: saved(clean.files['a/b.ts']) },
    { name: Buffer.from('art\\lim\xc6o \x82.png', 'latin1'), data: sprite },
    { name: 'project.json', data: saved(settings) },
  ];
  expect(open(entries, 'Kite.ZIP')).toEqual(clean);

  const real = Buffer.from('凧.png');
  const head = fields([2, 0x7075], [2, real.length + 5], [1, 1], [4, crc32('_.png')]);
  const { assets } = open([main, { name: '_.png', extra: Buffer.concat([head, real]) }]);
  expect(Object.keys(assets)).toEqual(['凧.png']);
  const renamed = open([main, { name: 'b.png', extra: Buffer.concat([head, real]) }]);
  expect(Object.keys(renamed.assets)).toEqual(['b.png']);
});

test.each(['art/b.png', '.rt/a.png', 'art/a.pn/'])('a name damaged to %s is noticed', (name) => {
  const zip = handMadeZip([main, { name: 'art/a.png', data: sprite }]);
  const at = zip.lastIndexOf('art/a.png');
  zip.write('art\\a.png', at);
  expect(Object.keys(decodeZip(zip, 'x.zip').assets)).toEqual(['art/a.png']);
  zip.write(name, at);
  expect(() => decodeZip(zip, 'x.zip')).toThrow('This zip is damaged');
});

test.each([
  ['a wrong checksum', [{ ...main, crc: 1 }], 'main.ts: this file is damaged'],
  ['a wrong size', [{ ...main, size: 1 }], 'main.ts: this file is damaged'],
  ['a password', [{ ...main, flags: 1 }], 'main.ts: this file is encrypted'],
  ['LZMA', [{ ...main, method: 14 }], 'compressed in an unusual way'],
  ['a climbing path', [main, { name: 'a\\..\\..\\b.ts' }], 'leads out'],
  ['a symbolic link', [main, { name: 'key.txt', unixMode: 0o120777 }], 'symbolic link'],
  ['one name twice', [main, main], 'main.ts: two files have this name'],
  ['one name in two spellings', [main, { name: 'é' }, { name: 'e\u0301' }], 'two files'],
  [
    'two project.json',
    [main, { name: 'project.json', data: '{}' }, { name: './project.json' }],
    'two files',
  ],
  ['nothing', [], 'no main.ts, main.js or main.lua'],
  ['a main file further down', [{ name: 'a.md' }, { name: 'src/main.ts' }], 'holds src/main.ts'],
  ['UTF-16', [{ ...main, data: new Uint8Array([255, 254]) }], 'main.ts: this is not UTF-8'],
  ['bad settings', [main, { name: 'project.json', data: '{"sead":1}' }], /^project.json: .*sead/],
])('a zip with %s is refused, with the cause', (_what, entries, message) => {
  expect(() => open(entries)).toThrow(message);
});

test('a zip that is cut or changed anywhere opens with the same contents, or is refused', () => {
  expect(() => decodeZip(sprite, 'a.png')).toThrow('not a zip');
  const zip = handMadeZip([main, { name: 'b.png', data: sprite, zip64: true }]);
  for (let at = 4; at < zip.length; at++) {
    expect(() => decodeZip(zip.subarray(0, at), 'x.zip')).toThrow('cut short');
    const changed = Uint8Array.from(zip, (byte, i) => (i === at ? byte ^ 0x55 : byte));
    let project;
    try {
      project = decodeZip(changed, 'x.zip');
    } catch (error) {
      expect(error).toBeInstanceOf(ProjectError);
      continue;
    }
    expect([project.files, Object.values(project.assets)]).toEqual([{ 'main.ts': '1;' }, [sprite]]);
  }
});

test('a zip that inflates past a limit is refused by that limit, whatever its headers say', () => {
  // This would come to 8 GB, and never ends.
  const block = deflateRawSync(Buffer.alloc(2 ** 23), { finishFlush: 3 });
  const packed = Buffer.concat(Array(1000).fill(block));
  for (const size of [10, 4e9]) {
    expect(() => open([main, { name: 'a.png', packed, size }])).toThrow('25 MB of assets');
    expect(() => open([{ ...main, packed, size }])).toThrow('2 MB of source');
    expect(() => open([main, { name: 'project.json', packed, size }])).toThrow('2 MB');
  }
  const many = (count, data) =>
    Array.from({ length: count }, (_, i) => ({ name: `${i}.ts`, data }));
  expect(() => open([main, ...many(3, ' '.repeat(1e6))])).toThrow('2 MB of source');
  expect(() => open([main, ...many(200, '')])).toThrow('200 files');
  expect(Object.keys(open([main, ...many(199, '')]).files)).toHaveLength(200);
});

test('a project that is too large and has no main file can still be rescued', () => {
  const files = { 'in/a.ts': ' '.repeat(3e6), '../b.ts': 'b' };
  const folder = unzipSync(encodeZip(createProject({ files })));
  expect(Object.entries(folder).map(([path, { length }]) => [path, length])).toEqual([
    ['in/a.ts', 3e6],
    ['renamed-1____b.ts', 1],
    ['project.json', expect.any(Number)],
  ]);
});

const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('\ud800', '\ufeffa', 'a\r\nb\r', EXPORT_MARK),
);
const part = fc.oneof(
  fc.stringMatching(/^[a-cé ]{1,3}\.(ts|png|yaml|html)$/),
  fc.constantFrom(
    ...['a', 'A', 'e\u0301', 'é', '1', '.env', '.git', 'node_modules', 'a.test.ts', 'a?', 'a.'],
    ...['project.json', 'Main.ts', 'main.ts', 'con.ts', 'constructor', 'renamed-1__env', '凧'],
  ),
);
const anyProject = fc
  .record({
    title: text,
    main: fc.tuple(fc.constantFrom('main.ts', 'main.js'), text),
    members: fc.array(
      fc.tuple(
        fc.array(part, { minLength: 1, maxLength: 2 }).map((parts) => parts.join('/')),
        fc.oneof(text, fc.uint8Array(), fc.constant(new TextEncoder().encode(EXPORT_MARK))),
      ),
      { maxLength: 12 },
    ),
    seed: fc.maxSafeInteger(),
    tuning: fc.dictionary(
      part,
      fc.oneof(
        text,
        fc.boolean(),
        fc.integer().map((n) => n / 7),
      ),
    ),
    about: fc.option(fc.record({ description: text }), { nil: undefined }),
  })
  .map(({ main, members, ...rest }) => {
    const all = [...new Map([...members, main])];
    const only = (type) => Object.fromEntries(all.filter(([, each]) => typeof each === type));
    return createProject({ ...rest, files: only('string'), assets: only('object') });
  });

test('any project survives a link and then a zip', () => {
  fc.assert(
    fc.property(anyProject, (project) => {
      const linked = decodeLink(encodeLink(project));
      expect(linked).toEqual(project);
      expect(decodeZip(encodeZip(linked), 'other.zip')).toEqual(project);
    }),
    { numRuns: 300 },
  );
});

test('and survives being unzipped on to a disk that ignores case, with nothing hidden there', () => {
  fc.assert(
    fc.property(anyProject, (project) => {
      const folder = unzipSync(encodeZip(project));
      const paths = Object.keys(folder).map((path) => path.toLowerCase());
      expect(new Set(paths).size).toBe(paths.length);
      expect(paths.filter((path) => /(^|\/)\.|\?/.test(path))).toEqual([]);
      expect(readProject(folderWith(folder)).project).toEqual(project);
    }),
  );
});

test.each([
  ['Açaí 屋台: <b>2</b>', 'açaí-屋台-b-2-b.zip'],
  ['../..', 'game.zip'],
  ['NUL', 'nul-game.zip'],
  ['a'.repeat(300), `${'a'.repeat(60)}.zip`],
])('the title %j gives a safe file name', (title, name) => {
  expect(fileNameFor(title, 'zip')).toBe(name);
});
