import { readFileSync } from 'node:fs';
import { buildParserFile } from '@lezer/generator';
import { expect, test } from 'vitest';
import { LuaFile } from '../tree';

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

test('the parser was baked from the grammar as it stands', () => {
  const bare = (code) => code.replace(/[^\w]|keyof.*?\)/g, '');
  const { parser } = buildParserFile(read('lua.grammar'), { typeScript: true });
  expect(bare(read('parser.ts'))).toBe(bare(parser));
});

test('all of Lua 5.4 is read without a stumble', () => {
  const file = new LuaFile(
    'a.lua',
    String.raw`
      local a <const>, self = 0xA.8p-1 // 3. ~ ~.5e+3 << 1, #'\'\z
        b' .. [==[ ]] ]==] --[[ x
      ]] --[ y
      ::top:: goto top; a.b['c']:d{ [1] = 2; e = ..., self, }'f'.g = not nil
      function a.b:c(...) while -2 ^ -2 >= 1 do break end return; end
      for i = 1, 2 do repeat local function f() end until f() or true end
      if a then elseif (b)() then else do end end
      return function() end`,
  );
  expect(file.all('⚠')).toEqual([]);
  expect(file.all('String').map((it) => file.stringOf(it))).toContain(' ]] ');
  expect(file.all('BlockComment', 'LineComment')).toHaveLength(2);
});
