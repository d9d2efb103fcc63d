import { expect, test } from 'vitest';
import { parseStack, sourceUrl } from './stack';

const url = sourceUrl('my game.ts');
const files = new Map([
  [url, 'my game.ts'],
  ['blob:null/1f', 'my game.ts'],
]);

test.each([
  [
    'Chromium',
    `Error: no\n    at f (blob:null/9:1:5)\n    at A.update (${url}:7:3)\n    at ${url}:2:1`,
  ],
  ['Firefox', `f@blob:null/9:1:5\nupdate@${url}:7:3\n@${url}:2:1\n`],
  ['Safari', 'f@blob:null/9:1:5\nupdate@blob:null/1f:7:3\nforEach@[native code]\nblob:null/1f:2:1'],
])("%s's stack gives the project's lines", (_, stack) => {
  expect(parseStack(stack, files)).toEqual([7, 2].map((line) => ({ file: 'my game.ts', line })));
});
