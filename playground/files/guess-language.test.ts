import { expect, test } from 'vitest';
import { blank, blankLua, starter } from '../workbench/starter';
import { mainFileFor } from './guess-language';

const SHADER = 'uniform float a;\nout vec4 c;\nvoid main() {\n  c = vec4(a);\n}';
const LUA = "local a = 1\nif a then\n  print('a')\nend";
const over = (main, code) => mainFileFor({ files: { [main]: '' } }, main, code);

test.each([
  blankLua.files['main.lua'],
  "require 'anchor' {}\r\nrequire 'game'\r\n",
  'function update(dt) print(dt) end',
  `local glow = shader_load_string([[\n${SHADER}\n]])`,
])('script %# makes a project a Lua one', (code) => {
  expect([over('main.js', code), over('main.lua', code)]).toEqual(['main.lua', undefined]);
});

test.each([
  blank.files['main.ts'],
  starter.files['main.ts'],
  `const shown = \`\n${LUA}\`;`,
  '// what to do\n// and then\nlet end = 1',
  'function update(dt: number): void {\n  end = dt\n}',
])('script %# makes it a TypeScript one', (code) => {
  expect([over('main.ts', code), over('main.lua', code)]).toEqual([undefined, 'main.ts']);
});

test('code that could be either changes nothing, and nor does a paste into another file', () => {
  expect([over('main.ts', 'print(1)'), over('main.lua', 'print(1)')]).toEqual([
    undefined,
    undefined,
  ]);
  expect(mainFileFor({ files: { 'main.ts': '', 'a.ts': '' } }, 'a.ts', LUA)).toBeUndefined();
  expect(mainFileFor({ files: { 'main.ts': '', 'main.lua': '' } }, 'main.ts', LUA)).toBeUndefined();
});
