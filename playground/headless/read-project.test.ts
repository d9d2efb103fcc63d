import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../testing/folder';
import { readProject } from './read-project';

test('a folder gives its files, assets and settings, however they were saved, and no clutter', () => {
  const folder = folderWith({
    'main.ts': '\ufeffa;\r\nb;\r\n',
    'art/cafe\u0301.png': new Uint8Array([255, 0]),
    'project.json': '\ufeff{ "title": "Game", "seed": 4, "tuning": { "speed": 2 } }',
    '.env': 'SECRET=1',
    '.git/config': '',
    'main.test.ts': '',
    'node_modules/a/index.js': '',
  });
  expect(readProject(folder).project).toEqual({
    title: 'Game',
    files: { 'main.ts': 'a;\nb;\n' },
    assets: { 'art/café.png': new Uint8Array([255, 0]) },
    seed: 4,
    tuning: { speed: 2 },
  });
});

test('a Lua script of any name brings what it requires and loads, and not the game beside it', () => {
  const folder = folderWith({
    'demo.lua': "for _, name in ipairs{'a', 'main'} do require(name) end",
    'a.lua': "require('maps.' .. n) image_load(n, 'art/' .. n .. '.png')",
    'maps/cave.lua': "shader_load_file('Glow.frag')",
    'glow.frag': '',
    'art/hero.png': '',
    'art/.hidden.png': '',
    'private.png': '',
    'main.lua': '',
    'other.lua': '',
    'test.lua': "require 'main'",
  });
  const { project, pathOf } = readProject(join(folder, 'demo.lua'));
  expect(Object.keys(project.files)).toEqual(['main.lua', 'a.lua', 'maps/cave.lua', 'glow.frag']);
  expect(Object.keys(project.assets)).toEqual(['art/hero.png']);
  expect(pathOf('main.lua')).toBe(join(folder, 'demo.lua'));
  expect(() => readProject(join(folder, 'test.lua'))).toThrow('while it requires main.lua');
});

test('a Lua script brings what it finds by package.path, or by a prefix in another case', () => {
  const folder = folderWith({
    'demo.lua':
      "package.path = './lib/?.lua;' .. package.path require('json') sound_load('Hit' .. n .. '.ogg')",
    'lib/json.lua': '',
    'hit1.ogg': '',
  });
  const { files, assets } = readProject(join(folder, 'demo.lua')).project;
  expect(Object.keys({ ...files, ...assets })).toEqual(['main.lua', 'lib/json.lua', 'hit1.ogg']);
});

test('a Lua game may link to a framework that it shares with others', () => {
  const folder = folderWith({ 'game/main.lua': '', 'framework/init.lua': '' });
  symlinkSync(join(folder, 'framework'), join(folder, 'game/anchor'));
  expect(readProject(join(folder, 'game')).project.files).toEqual({ 'main.lua': '' });
});

test('a script brings what it imports, and nothing else from its folder', () => {
  const folder = folderWith({
    'demo.ts': "import './a';",
    'a.js': 'syntax error',
    'main.ts': '',
    'notes.txt': '',
  });
  const { project, pathOf } = readProject(join(folder, 'demo.ts'));
  expect(project.files).toEqual({ 'main.ts': "import './a';", 'a.js': 'syntax error' });
  expect(pathOf('main.ts')).toBe(join(folder, 'demo.ts'));
});

test('a script keeps its name if its imports know it by that, and cannot displace a real main', () => {
  const folder = folderWith({
    'game.ts': "import './foe';",
    'foe.ts': "import './game';",
    'try.ts': "import './main';",
    'main.ts': '',
  });
  const { files } = readProject(join(folder, 'game.ts')).project;
  expect(files).toMatchObject({
    'game.ts': "import './foe';",
    'main.ts': 'export * from "./game.ts";\n',
  });
  expect(() => readProject(join(folder, 'try.ts'))).toThrow('while it imports main.ts');
});

test.each([
  [{ 'game.ts': '' }, 'no main.ts, main.js or main.lua'],
  [{ 'main.ts': new Uint8Array([0xff, 0xfe, 97, 0]) }, 'main.ts: this is not UTF-8'],
  [{ 'main.ts': '', 'project.json': '{ "seed": "4" }' }, /project.json: seed: .*expected/],
  [{ 'main.ts': '', 'project.json': '{ "sead": 4 }' }, 'sead'],
  [{ 'main.ts': '', 'project.json': '{' }, 'project.json: this is not valid JSON'],
])('%j is refused by name', (files, message) => {
  expect(() => readProject(folderWith(files))).toThrow(message);
});

test('a symbolic link cannot bring in a file from elsewhere', () => {
  const folder = folderWith({ 'game/main.ts': '', 'private.txt': '' });
  symlinkSync(join(folder, 'private.txt'), join(folder, 'game/notes.txt'));
  expect(() => readProject(join(folder, 'game'))).toThrow('symbolic link');
});

test('a script brings the files that it loads, but none that is hidden, linked, outside or only mentioned', () => {
  const bytes = new Uint8Array([1]);
  const folder = folderWith({
    'game/demo.ts': `an.image('./art/a.png'); an.audio.playlist(["b.ogg", 'gone.ogg']); an.shader('c.frag');
      console.log('notes.txt'); an.readText('.env'); an.readText('../key.txt'); an.image('link.png');`,
    ...Object.fromEntries(
      ['art/a.png', 'b.ogg', 'unused.png'].map((name) => [`game/${name}`, bytes]),
    ),
    ...Object.fromEntries(
      ['game/c.frag', 'game/notes.txt', 'game/.env', 'key.txt'].map((name) => [name, '']),
    ),
  });
  symlinkSync(join(folder, 'key.txt'), join(folder, 'game/link.png'));
  const { files, assets } = readProject(join(folder, 'game/demo.ts')).project;
  expect([Object.keys(files), assets]).toEqual([
    ['main.ts', 'c.frag'],
    { 'art/a.png': bytes, 'b.ogg': bytes },
  ]);
});
