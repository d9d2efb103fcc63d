import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatFile } from './format';

test('it tidies a script, and the cursor stays with its word', async () => {
  const { text, cursor } = await formatFile('a.ts', 'let  a:string="x"\nif(a){go( a )}', 26);
  expect(text).toBe("let a: string = 'x';\nif (a) {\n  go(a);\n}\n");
  expect(text.slice(0, cursor)).toMatch(/go$/);
});

test.each(['games/orblike/main.ts', 'games/orblike/project.json', 'examples/blast-query/main.ts'])(
  'it leaves content/%s as it is',
  async (file) => {
    const text = readFileSync(`content/${file}`, 'utf8');
    expect((await formatFile(file, text, 0)).text).toBe(text);
  },
);
