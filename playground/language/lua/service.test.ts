import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { LuaService } from './service';

const wasm = createRequire(import.meta.url).resolve('wasmoon/dist/glue.wasm');
const service = new LuaService(readFileSync(wasm));

const OTHERS = {
  'things/player.lua': `
-- The one you steer.
Player = class()
function Player:new(x, y)
  make_entity(self)
  self.hp = 3
  self.body = collider(self, 'player', 'dynamic', 'circle', 4)
end
-- Takes health away.
-- Returns nothing.
function Player:hit(damage) end
local secret = 1`,
  'util/init.lua': `
local M = { size = 2 }
function M.double(n) return n * 2 end
return M`,
  'anchor/timer.lua': 'function timer_copied() end',
  'setup.lua': "bind('jump', 'key:space') physics_register_tag('wall')",
  'glow.frag': '',
};

/** Asks about the `|` in `main.lua`. */
function ask(question, code, ...rest) {
  const files = { 'main.lua': code.replace('|', ''), ...OTHERS };
  const source = { files, assets: ['hero.png', 'hit.wav'], file: 'main.lua' };
  return service[question](source, code.indexOf('|'), ...rest);
}

const labels = (code) =>
  (ask('suggest', code)?.options ?? []).sort((a, b) => b.rank - a.rank).map((it) => it.label);
const codeOf = (description) => description?.code.map(({ text }) => text).join('');

describe('completion', () => {
  test.each([
    ['|', ['timer_tween', 'pairs', 'math', 'Player', 'while'], ['secret', 'timer_copied', 'self']],
    ['local a\nfunction f(b)\n  local c\n  x|\n  local d\nend', ['a', 'b', 'c', 'f'], ['d', 'x']],
    ['do local a end for i, v in f() do end local b = |', [], ['a', 'i', 'b']],
    ['for i, v in f() do\n  |', ['i', 'v'], []],
    ['for _, v in ip|', ['ipairs'], []],
    ['repeat local a until |', ['a'], []],
    ['if x then\n  local a\nelse\n  |\nend', [], ['a']],
    ['function Player:jump()\n  local a = 1\n  if |\nend', ['self', 'a'], []],
    ['math.|', ['floor', 'lerp', 'cubic_out'], ['pairs', 'insert']],
    ['function Player:f()\n  self.|\n  self.y = 1\nend', ['hp', 'y', 'hit'], ['size', 'self']],
    ['local p = Player(1, 2)\np:|', ['hit', 'kill'], ['hp', 'sync']],
    ['Player().body:|', ['sync', 'steering_seek'], ['hit', 'upper']],
    ["local u = require 'util'\nu.|", ['double', 'size'], ['hp']],
    ["('a'):|", ['upper'], ['sync']],
    ['fonts.main:|', ['text_width'], ['sync']],
    ['camera = camera_new()\ncamera.|', ['zoom', 'shake'], ['hp']],
    ['local k = tune{ speed = {1, 0, 2} }\nf(k.|)', ['speed'], ['hp']],
    ['A = {} A.__index = A function A:go() end setmetatable({}, A):|', ['go'], ['hit']],
    ['a = b or a.next b = a a.x = 1 b.|', ['x'], ['hp']],
    ['function f(other) other:| end', ['hit', 'sync', 'upper'], ['double', 'hp']],
    ['function f(other) other.| end', ['hp'], ['sync', 'Player']],
    ['function |', ['update', 'Player'], ['pairs']],
    ["bind('a', 'key:|')", ['key:space', 'mouse:1', 'button:a'], []],
  ])('at %j', (code, offered, withheld) => {
    const found = labels(code);
    expect(found).toEqual(expect.arrayContaining(offered));
    expect(found.filter((label) => withheld.includes(label))).toEqual([]);
    expect(found).not.toEqual([]);
  });

  test.each([
    ["require('|')", ['anchor', 'things.player', 'util', 'setup']],
    ["image_load('hero', 'h|", ['hero.png']],
    ['sound_load "|"', ['hit.wav']],
    ["shader_load_file('|')", ['glow.frag']],
    ["if input_down('|') then end", ['jump']],
    ["query_entities_point(1, 2, { '|' })", ['wall']],
    ['local f|', ['function']],
    ["image_load('|')", []],
    ["print('ti|')", []],
    ['x = [[ ti| ]]', []],
    ['-- ti|', []],
    ['--[==[ ]] \n ti| ]==]', []],
    ['local a, t|', []],
    ['function f(a, t|)', []],
    ['for t|', []],
  ])('at %j is just %j', (code, expected) => {
    expect(labels(code)).toEqual(expected);
  });

  test("an unknown value's name says which methods come first", () => {
    expect(labels('function f(e) e.collider:| end')[0]).toMatch(
      /^(sync|destroy|[gs]et_|steering_)/,
    );
    expect(labels('function f(e) e:| end').slice(0, 2).sort()).toEqual(['hit', 'new']);
  });

  test('a local hides the global of its name', () => {
    const detail = (code) => codeOf(ask('detail', code, { label: 'color' }).description);
    expect(detail('col|')).toMatch(/^color\(r=255/);
    expect(detail('local color = 1\ncol|')).toBe('local color = 1');
  });
});

test.each([
  ['math.le|rp(1)', 'math.lerp(t, a, b) → number', /./],
  ['|table.insert(a)', 'table', /library/],
  ['Player():h|it()', 'function Player:hit(damage)', /^Takes health away.\nReturns nothing.$/],
  ['x = Pla|yer', 'Player = class()', /^The one you steer.$/],
  ['x = 1 -- of x\nlocal y = 2 f(y|)', 'local y = 2', /^$/],
  ['function f(e) e:sy|nc() end', 'collider:sync()', /./],
])('hovering over %j shows %s', (code, shown, comment) => {
  const found = ask('hover', code);
  expect(codeOf(found)).toBe(shown);
  expect(found.comment).toMatch(comment);
});

test.each([
  ['layer_circle(|)', 'layer'],
  ['layer_circle(l, f(1, 2), {1, 2}, |)', 'radius'],
  ['layer_circle(l, (1 + |', 'x'],
  ["layer_circle(l, 'a, b|')", 'x'],
  ["timer_after(t, 1, 'a'|)", '[name]'],
  ["timer_after(t, 1, 'a', |)", 'action'],
  ['timer_tween(t, 1, self, { x = 1, |})', 'values'],
  ['table.insert(list, |)', 'value'],
  ['print(1, 2, 3, |)', '...'],
  ['Player(1, |)', 'y'],
  ['Player():hit(|)', 'damage'],
  ['Player.hit(p, |)', 'damage'],
  ["('a'):sub(|)", 'i'],
  ['local floor = math.floor floor(|)', 'x'],
  ['timer_after(t, 1, function() | end)', undefined],
  ['print(1)|', undefined],
])('the parameter at %j is %s', (code, active) => {
  expect(ask('signature', code)?.active).toBe(active);
});

test('a definition is found in whichever file has it', () => {
  const found = (code) => {
    const { file, from } = ask('definition', code);
    return `${file}: ${(OTHERS[file] ?? code).slice(from, from + 8)}`;
  };
  expect(found("require('util').dou|ble(2)")).toBe('util/init.lua: double(n');
  expect(found("require('ut|il')")).toBe('util/init.lua: \nlocal M');
  expect(found('local a = 1 do local a = 2 end a = 3 f(|a)')).toBe('main.lua: a = 1 do');
  expect(ask('definition', 'timer_af|ter()').entries).toContain('lua-timer_after');
});

test.each([
  ['layer_cirle() math.folor(1) Playr()', ['layer_circle', 'floor', 'Player']],
  ['local layer_cirle layer_cirle() function math.flor() end math.flor()', []],
  ['made_as_it_runs() Player.hits() x = layer_cirle', []],
])('the slips in %j are mended by %j', (code, meant) => {
  expect(ask('check', code).map(({ fixes }) => fixes[0].edits[0].insert)).toEqual(meant);
});

test.each([
  ['a = 1\r\nb = = 2', 'a = 1\nb = «=» 2', 'unexpected symbol'],
  ["f('é') g(1, )", "f('é') g(1, «)»", 'unexpected symbol'],
  ['if a then\n  b()\n\n', 'if a then\n  «b()»\n\n', "to close 'if' at line 1"],
  ["a = 'b\nc = 1", "a = «'b»\nc = 1", 'unfinished string'],
  ['local a <const> = 1\na = 2\nb = 3', 'local a <const> = 1\n«a = 2»\nb = 3', 'const'],
])('the mistake in %j is underlined', (code, marked, reason) => {
  const [{ from, to, message }] = ask('check', code);
  const text = code.replace('\r', '');
  expect(`${text.slice(0, from)}«${text.slice(from, to)}»${text.slice(to)}`).toBe(marked);
  expect(message).toContain(reason);
});
