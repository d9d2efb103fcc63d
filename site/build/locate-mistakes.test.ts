import { join } from 'node:path';
import { evaluate } from '@mdx-js/mdx';
import { expect, test } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { locateMistakes } from './locate-mistakes';

async function render(text) {
  const path = join(folderWith({ 'a kite.png': '' }), 'page.mdx');
  const jsx = (_tag, { children }) => [children].flat().join('');
  const options = { remarkPlugins: [locateMistakes], jsx, jsxs: jsx, Fragment: 'div' };
  return (await evaluate({ path, value: `Fine.\n\n${text}` }, options)).default({});
}

test.each([
  ['A {brace', 'Unexpected end of file in expression'],
  ['An <open> tag', 'Expected a closing tag'],
  ['A {name} here', 'name is not defined. Braces hold code'],
  ['<Kite />', '<Kite> is not imported'],
  ['![](./none.png)', 'there is no picture'],
  ["import Kite from './Kite.astro'", 'there is no "./Kite.astro" to import'],
])('%s is refused at its line', async (text, problem) => {
  await expect(render(text)).rejects.toThrow(`page.mdx:3: ${problem}`);
});

test('what is right still works', async () => {
  const text = 'export const Kite = () => 1;\n\n<Kite /> {/* unseen */}![](a%20kite.png) {2 + 3}';
  expect(await render(text)).toMatch(/ 5$/);
});
