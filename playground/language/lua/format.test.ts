import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initSync } from '@johnnymorganz/stylua/web';
import { expect, test } from 'vitest';
import { formatLua } from './format';

const wasm = createRequire(import.meta.url).resolve('@johnnymorganz/stylua/stylua_lib_bg.wasm');
initSync({ module: readFileSync(wasm) });

test('it tidies Lua, and the cursor stays with its word', async () => {
  const code = 'local  a<const> ="x"\nif a then\n\tgo( a,7//2 )\nend\nif a then return end';
  const { text, cursor } = await formatLua(code, code.indexOf(' a,'));
  expect(text).toBe(
    "local a <const> = 'x'\nif a then\n  go(a, 7 // 2)\nend\nif a then return end\n",
  );
  expect(text.slice(0, cursor)).toMatch(/go\($/);
});

test('it names the line of a mistake', async () => {
  await expect(formatLua('a = 1\nb = = 2', 0)).rejects.toThrow('syntax error, at line 2');
});
