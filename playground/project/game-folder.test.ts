import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { folderAmong, readDroppedFolder } from '../files/dropped-project';
import { readProject } from '../headless/read-project';
import { folderWith } from '../testing/folder';
import { createProject, LIMITS } from './project';
import { decodeZip, encodeZip } from './zip';

const MAIN = "require('anchor')({})\nrequire('player')\nio.open('level.map')\n";
const GAME = {
  'main.lua': `\ufeff${MAIN.replaceAll('\n', '\r\n')}`,
  'player.lua': "image_load('hero', 'assets/hero.png')",
  'spare.lua': '',
  'level.map': new Uint8Array([1]),
  'assets/hero.png': new Uint8Array([2]),
  'assets/hero.aseprite': '',
  'anchor/init.lua': 'error()',
  'anchor/extra.lua': '',
  'anchor.exe': '',
  'SDL2.DLL': '',
  'run.bat': '',
  '.git/HEAD': '',
  'notes.md': 'Ideas',
  'log.txt': new Uint8Array([255, 254, 65, 0]),
};

const entriesOf = (files) =>
  Object.entries(files).map(([name, data]) => [`Game/${name}`, Buffer.from(data)]);
const uploadsOf = (entries) => entries.map(([name, data]) => ({ name, file: new Blob([data]) }));

describe.each([
  [
    'on disk',
    (entries) => readProject(join(folderWith(Object.fromEntries(entries)), 'Game')).project,
  ],
  ['zipped', (entries) => decodeZip(zipSync(Object.fromEntries(entries), { level: 0 }), 'a.zip')],
  ['dropped', (entries) => readDroppedFolder(folderAmong(uploadsOf(entries), true))],
])("a desktop game's folder, %s", (_, read) => {
  test('gives the game and nothing of the engine', async () => {
    const big = { 'anchor.pdb': new Uint8Array(LIMITS.assetBytes + 1) };
    const { title, files, assets } = await read(entriesOf({ ...GAME, ...big }));
    expect([title, files['main.lua']]).toEqual(['Game', MAIN]);
    expect(Object.keys(files).join(' ')).toBe(
      'anchor/extra.lua main.lua notes.md player.lua spare.lua',
    );
    expect(assets).toEqual({
      'assets/hero.png': GAME['assets/hero.png'],
      'level.map': GAME['level.map'],
    });
  });

  test('keeps the kinds of file that its code speaks of, even when others must go', async () => {
    const { files, assets } = await read(
      entriesOf({ ...GAME, 'b/2.MAP': '', 'diary.md': 'a'.repeat(LIMITS.sourceBytes) }),
    );
    expect(Object.keys(files).join(' ')).toBe('anchor/extra.lua main.lua player.lua spare.lua');
    expect(Object.keys(assets)).toEqual(['assets/hero.png', 'b/2.MAP', 'level.map']);
  });

  test('is refused if the game itself is too large, or not UTF-8', async () => {
    const readWith = async (player) => read(entriesOf({ ...GAME, 'player.lua': player }));
    await expect(readWith(' '.repeat(LIMITS.sourceBytes + 1))).rejects.toThrow('2 MB of source');
    await expect(readWith(new Uint8Array([233]))).rejects.toThrow('player.lua: this is not UTF-8');
  });
});

test('whatever a reader has put in a Lua project comes back from its zip', () => {
  const project = createProject({
    files: { 'main.lua': '', 'anchor/timer.lua': 'mine' },
    assets: { 'tool.exe': new Uint8Array([1]), 'data.bin': new Uint8Array([2]) },
  });
  expect(decodeZip(encodeZip(project), 'a.zip')).toEqual(project);
});

test('a TypeScript project loses nothing to these rules', () => {
  const zip = zipSync({
    'main.ts': new Uint8Array(),
    'main.lua': new Uint8Array(),
    'a.exe': new Uint8Array(),
  });
  expect(Object.keys(decodeZip(zip, 'a.zip').assets)).toEqual(['a.exe']);
});

test('only a Lua game may have the engine beside its folder, and that is said to be left out', () => {
  const zipWith = (main) =>
    zipSync({ [`game/${main}`]: new Uint8Array(), 'a.exe': new Uint8Array() });
  const notes = [];
  decodeZip(zipWith('main.lua'), 'a.zip', undefined, (paths) => notes.push(paths));
  expect(notes).toEqual([['a.exe']]);
  expect(() => decodeZip(zipWith('main.ts'), 'a.zip')).toThrow('Zip only the folder that holds');
});

test.each([
  [['art/a.png', 'art/deep/main.lua'], false, undefined],
  [['main.lua', 'art/a.png'], true, undefined],
  [['main.ts'], false, undefined],
  [['main.lua', 'art/a.png'], false, 'Untitled'],
  [['Game/main.ts'], false, 'Game'],
])('%j, dropped on a project (Lua: %s), opens as %s', (names, inLua, title) => {
  expect(folderAmong(uploadsOf(names.map((name) => [name, ''])), inLua)?.name).toBe(title);
});
