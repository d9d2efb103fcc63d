import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languageOfFile } from './languages';
import { tokensOf } from './tokens';

const coloured = async (code, language = 'yue') =>
  (await tokensOf(code, language)).map(({ from, to, kind }) => `${kind} ${code.slice(from, to)}`);

test.each([
  [
    'class Kite extends object',
    ['keyword class', 'function Kite', 'keyword extends', 'function object'],
  ],
  ['new: (@x) =>', ['function new', 'constant @x', 'keyword =>']],
  ["an\\layer 'a\\'b' -- c", ['function \\layer', "string 'a\\'b'", 'comment -- c']],
  ['print x unless y', ['function print', 'keyword unless']],
  ['a.when, class: nil', ['constant nil']],
  ['x - 0x1F, 1_000, 2e-3', ['keyword -', 'constant 0x1F', 'constant 1_000', 'constant 2e-3']],
  [
    '"a #{{1}} b" if',
    ['string "a ', 'keyword #{', 'constant 1', 'keyword }', 'string  b"', 'keyword if'],
  ],
  ['--[=[ a\n]] b ]=] [[c]]', ['comment --[=[ a', 'comment ]] b ]=]', 'string [[c]]']],
])('%s is coloured', async (code, tokens) => expect(await coloured(code)).toEqual(tokens));

test('any text gives stretches that are in order and apart', async () => {
  const code = fc.stringMatching(/^[a1 \n"'#{}[\]=\\@>é-]{0,40}$/);
  const property = fc.asyncProperty(
    code,
    fc.constantFrom('moon', 'lua', 'ts', 'sh'),
    async (text, language) => {
      const ends = (await tokensOf(text, language)).flatMap(({ from, to }) => [from, to]);
      expect([...ends, text.length]).toEqual([...ends, text.length].toSorted((a, b) => a - b));
    },
  );
  await fc.assert(property);
});

test.each([
  ['Read (E:\\my.c\\Timer.YUE)', 'yue'],
  ['Edit (a.lua, lines 1.5)', 'lua'],
  ['Read (three.js/notes.txt)', undefined],
  ['Read (a.js.map)', undefined],
])('%s names a file in %s', (label, language) => expect(languageOfFile(label)).toBe(language));
