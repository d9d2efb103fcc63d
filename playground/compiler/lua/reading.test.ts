import { expect, test } from 'vitest';
import { luaPanelSize } from './panel';
import { requiredFiles, shelfOf, usedFiles } from './used-files';

const OTHERS = `player.lua wall.lua secret.lua maps/beach.lua maps/cave/init.lua anchor/timer.lua
  hero.png art/a.png art/deep/b.png art/c.ogg fx/glow.frag level.txt notes.txt`.split(/\s+/);

const used = (code) => {
  const shelf = shelfOf(['main.lua', ...OTHERS], (name) => (name === 'main.lua' ? code : ''));
  return usedFiles('main.lua', shelf).slice(1).join(' ');
};

test.each([
  ["require 'player' require([[maps.cave]]) x = 'wall'", 'player.lua maps/cave/init.lua'],
  ["--[==[ ]] require 'wall' ]==] x = '--' require \"player\" -- require 'wall'", 'player.lua'],
  ["require('anchor.timer') x = \"require 'wall'\"", ''],
  ["for _, name in ipairs{'player', 'wall'} do require(name) end", 'player.lua wall.lua'],
  ["pcall(require, 'wall')", 'wall.lua'],
  ["require('maps.' .. name)", 'maps/beach.lua maps/cave/init.lua'],
  ["image_load('a', './hero.png') shader_load_file('fx\\\\glow.frag')", 'hero.png fx/glow.frag'],
  ["image_load(name, 'art/' .. name .. '.png')", 'art/a.png art/deep/b.png'],
  ["sound_load(('art/%s.ogg'):format(name))", 'art/c.ogg'],
  ["for _, n in ipairs{'hero'} do image_load(n, n .. '.png') end", 'hero.png'],
  ["io.open('././level.txt') image_load('a', '.\\\\./hero.png')", 'hero.png level.txt'],
  ["io.open('level.txt') print('notes.txt') dofile 'wall.lua'", 'wall.lua level.txt'],
])('%s uses: %s', (code, files) => {
  expect(used(code)).toBe(files);
});

test('only a name that is written out is sure to be required', () => {
  const files = {
    'main.lua': "require 'a' require(name) name = 'c'",
    'a.lua': "require 'b' require 'main'",
    'b.lua': '',
    'c.lua': '',
  };
  expect(requiredFiles(files)).toEqual(['main.lua', 'a.lua', 'b.lua']);
});

test('room is kept for the controls, readouts and prints of the files that run', () => {
  const files = {
    'main.lua': `require 'more'
      local function clear() end
      local range = {1, 0, 2}
      local k = tune{
        speed = {150, 0, 300}, size = range, ['show all'] = true; curve = choice('a', 'b'),
        burst = function() for i = 1, 3 do if i then a, b = 1, 2 end end local c, d = 1, 2 end,
        clear = clear, reset = game.reset,
      }
      readout('x', 1) readout('x', 2) readout('y' .. i, 3) -- print(k)`,
    'more.lua': "local controls = { depth = {1, 0, 2} } tune(controls) readout('z', 1) log:print()",
    'unused.lua': 'print(tune{ other = true })',
  };
  expect(luaPanelSize(files)).toEqual({ settings: 5, buttons: 3, readouts: 2, console: false });
  expect(luaPanelSize({ 'main.lua': "print 'hello'" }).console).toBe(true);
});
