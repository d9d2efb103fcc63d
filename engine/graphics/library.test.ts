import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { an, colors, emoji, emojiNames, pixelFont } from '../api';
import { Assets } from '../assets/assets';
import { neededExtras } from '../assets/extras';
import { importExtras } from '../assets/import-extras';
import { newGame } from '../testing/game';
import { drawings } from './emoji/drawings';

const png = (width, height) => PNG.sync.write(new PNG({ width, height }));
const tiny5 = readFileSync('node_modules/@fontsource/tiny5/files/tiny5-latin-400-normal.woff');

async function gameWith(files) {
  const assets = await Assets.load(files, neededExtras(Object.keys(files)), importExtras);
  return newGame(undefined, { assets });
}

test('an image is found however its path is spelt, and is made once', async () => {
  await gameWith({ 'art/héros.PNG': png(30, 20) });
  const image = an.image('./art/he\u0301ros.PNG');
  expect([image.width, image.height]).toEqual([30, 20]);
  expect(an.image('art/héros.PNG')).toBe(image);
  expect(an.image('art/héros.PNG', { filter: 'smooth' })).not.toBe(image);
});

test('a photograph that is stored on its side has its upright size', async () => {
  const exif =
    '457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000';
  const frame = 'ffc00011' + '08' + '000a' + '001e' + '03012200021101031101';
  await gameWith({ 'photo.jpg': Buffer.from(`ffd8ffe10022${exif}${frame}ffd9`, 'hex') });
  expect(an.image('photo.jpg')).toMatchObject({ width: 10, height: 30 });
});

test('a missing or unreadable file is an error that names it', async () => {
  await gameWith({
    'art/hero.png': png(4097, 1),
    'fake.png': tiny5,
    'fake.ttf': png(1, 1),
    'map.txt': 'ab',
    'empty.frag': '',
    'empty.gif': new Uint8Array(),
    'cut.woff': tiny5.subarray(0, 999),
  });
  expect(() => an.image('hero.png')).toThrow("no file 'hero.png'. It has art/hero.png, fake.png");
  expect(() => an.image('art/hero.png')).toThrow('4097×1. The limit is 4096');
  expect(() => an.image('fake.png')).toThrow("'fake.png' is not a PNG");
  expect(() => an.font('fake.ttf', 8)).toThrow("'fake.ttf' is not a TTF");
  expect(() => an.readText('fake.png')).toThrow('not UTF-8');
  expect(() => an.shader('glow.frag')).toThrow("shader: the project has no file 'glow.frag'");
  expect(() => an.shader('empty.frag')).toThrow("shader 'empty.frag': it must declare its result");
  expect(() => an.image('empty.gif')).toThrow("'empty.gif' is not a PNG");
  expect(() => an.font('cut.woff', 8)).toThrow(/'cut.woff' .* is damaged/);
  expect(an.readText('map.txt')).toBe('ab');
});

test('a font whose glyphs are damaged is named when one is first used', async () => {
  // A WOFF table's entry has its tag, offset, stored length and full length.
  const entry = tiny5.indexOf('glyf');
  const length = tiny5.readUInt32BE(entry + 12);
  const damaged = Buffer.concat([tiny5, Buffer.alloc(length, 0x7f)]);
  damaged.writeUInt32BE(tiny5.length, entry + 4);
  damaged.writeUInt32BE(length, entry + 8);
  await gameWith({ 'bad.woff': new Uint8Array(damaged) });
  expect(() => an.font('bad.woff', 8).textWidth('H')).toThrow("'bad.woff' is damaged: its 'H'");
});

test('a spritesheet counts the whole frames inside its margin', async () => {
  await gameWith({ 'sheet.png': png(56, 38) });
  expect(an.spritesheet('sheet.png', 16, 16, { margin: 2, spacing: 2 })).toMatchObject({
    columns: 3,
    frames: 6,
  });
  expect(() => an.spritesheet('sheet.png', 64, 16)).toThrow('frameWidth must be');
});

test('every emoji has a drawing, and any other name is refused', async () => {
  await gameWith({});
  expect(Object.keys(drawings)).toEqual(emojiNames);
  expect(emoji('frog', 20)).toMatchObject({ width: 20, height: 20 });
  expect(() => emoji('toad')).toThrow("one of emojiNames, but is 'toad'");
  expect(neededExtras(['main.ts'], ['an.layer("game")'])).toEqual([]);
});

test('a font file measures as the font that was baked from it', async () => {
  await gameWith({ 'tiny.woff': tiny5 });
  const font = an.font('tiny.woff', 8);
  expect([font.height, font.ascent, font.textWidth('He\u0301llo')]).toEqual([
    9,
    7,
    pixelFont.textWidth('Héllo') + 1,
  ]);
  for (const character of 'Hgé.')
    expect(font.glyphMetrics(character)).toEqual(pixelFont.glyphMetrics(character));
  expect(an.font('tiny.woff', 24).charWidth('H')).toBe(15);
  expect(() => font.charWidth('ab')).toThrow('one character');
});

test('text wraps at spaces, and inside a word only when it must', () => {
  const width = pixelFont.textWidth('HH HH');
  expect(pixelFont.wrap('HH HH  HH\n\nHHHHHHH H', width)).toEqual([
    'HH HH',
    'HH',
    '',
    'HHHH',
    'HHH H',
  ]);
  expect(pixelFont.wrap('HH', 1)).toEqual(['H', 'H']);
});

test("an effect sees each character's place in the whole text, however it wraps", () => {
  newGame();
  const seen = [];
  const effect = ({ character, index, line }) => seen.push(`${character}${index}/${line}`);
  an.layer('a').text('e\u0301b 😀\nd', 0, 0, colors.fg, { wrap: 20, scale: 2, effect });
  expect(seen).toEqual(['é0/0', 'b1/0', '😀3/1', 'd5/2']);
  const spoil = (letter) => (letter.y = NaN);
  expect(() => an.layer('a').text('a', 0, 0, colors.fg, { effect: spoil })).toThrow('y must be');
});

test('a uniform that is not there, or a value that does not fit, is named', () => {
  newGame();
  const shader = an.shader(`const int N = 2; // uniform float old;
    uniform highp vec2 u_resolution, at; uniform float levels[N]; uniform sampler2D map; out vec4 c; void main() {}`);
  expect(() => shader.set({ old: 1 })).toThrow("no uniform 'old' to set. It has at, levels, map");
  expect(() => shader.set({ at: 1 })).toThrow('at must be 2 finite numbers');
  expect(() => shader.set({ levels: [1, 2, 3] })).toThrow('a list of up to 2 float values');
  expect(() => shader.set({ levels: [1, NaN] })).toThrow('levels[1] must be a finite number');
  expect(() => shader.set({ map: 'map.png' })).toThrow('map must be an image');
  expect(() => an.shader('void main() { gl_FragColor = vec4(1); }')).toThrow("'out vec4 color;'");
});

test('a PNG that is stored on its side has its upright size too', async () => {
  const file = png(30, 10);
  const exif = Buffer.from(
    '0000001a65584966' + '49492a0008000000' + '0100' + '120103000100000006000000' + '0'.repeat(16),
    'hex',
  );
  await gameWith({ 'a.png': Buffer.concat([file.subarray(0, 33), exif, file.subarray(33)]) });
  expect(an.image('a.png')).toMatchObject({ width: 10, height: 30 });
});

test('invisible marks take no room, and odd spaces are spaces', () => {
  expect(pixelFont.textWidth('1\u202f0\tco\u00adop\ufe0f')).toBe(pixelFont.textWidth('1 0 coop'));
});

test('uniforms that WebGL2 cannot take are refused, and either way to write an array is read', () => {
  newGame();
  const declaring = (text) => an.shader(`${text} out vec4 c; void main() {}`);
  expect(() => declaring('uniform float k = 1.0;')).toThrow('cannot have a value');
  expect(() => declaring('uniform sampler2D maps[2];')).toThrow('an array of textures');
  expect(() => declaring('uniform float[2] w;').set({ w: [1, 2, 3] })).toThrow('up to 2 float');
});
