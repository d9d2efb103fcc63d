import fc from 'fast-check';
import markdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { isRunFence } from '../../markdown/fence';
import { Masker } from '../mask/mask';
import { readDocument } from '../read-document';
import { SUMMARY_PLACE } from '../read-markdown';
import { SLICE } from '../slices';
import { splitTurns } from '../turns';
import { writeLog } from './converted';
import { tidy } from './tidy';
import { writeTurns } from './write-turns';

const MARKUP = [
  ...[
    '\n',
    '\n',
    '\n',
    '\n\n',
    '\r\n',
    '\u2028',
    ' ',
    '    ',
    '\t',
    '\\',
    '>',
    '> ',
    '- ',
    '`',
    '`a`',
    '```',
    '````',
    '~~~',
    '---',
    '&lt;',
    '&',
    '"',
  ],
  ...[
    '```ts run',
    '~~~ JS  Run fold',
    '```ts r\x1b[0mun',
    '\x1b[31m',
    '\x1b',
    '\0',
    '\ud800',
    '## Summary',
    SUMMARY_PLACE,
  ],
  ...[
    '<details>',
    '</details>',
    '</div>',
    '<details><summary><code>a</code></summary>',
    '</code></summary>',
    '<pre><code>',
    '</code></pre>',
  ],
  ...['<div data-log="user">', '<details data-log="tool">', '<img data-log="image" src="a.png">'],
  ...[
    'This session is being continued',
    '[Request interrupted by user]',
    '<command-name>a</command-name>',
    '<bash-stdout>',
  ],
];
const text = fc
  .array(
    fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom(...MARKUP) },
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
    { maxLength: 9 },
  )
  .map((pieces) => pieces.join(''));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const images = maybe(fc.constant(['a "b".png', 'c.png']));
const { turn } = fc.letrec((tie) => ({
  turn: fc.oneof(
    { maxDepth: 2 },
    {
      weight: 4,
      arbitrary: fc.record({ role: fc.constantFrom('user', 'assistant'), text, images }),
    },
    fc.record({
      role: fc.constant('tool'),
      label: text,
      input: maybe(fc.record({ text, language: maybe(fc.constant('diff')) })),
      result: maybe(text),
      failed: maybe(fc.constant(true)),
      images,
    }),
    fc.record({
      role: fc.constant('note'),
      kind: fc.constantFrom('thinking', 'compaction', 'interruption', 'output', 'notice'),
      text,
    }),
    fc.record({
      role: fc.constant('note'),
      kind: fc.constant('agent'),
      label: text,
      turns: fc.array(tie('turn'), { maxLength: 3 }),
    }),
  ),
}));
const tidied = (turns) => turns.map((each) => tidy(each, new Masker(), (image) => [image]));
const conversation = fc.array(turn, { maxLength: 5 }).map(tidied);

const write = (turns) =>
  [...writeLog({ fields: { title: 'Kite' }, body: () => writeTurns(turns) })].join('');
const read = (file) => splitTurns(readDocument('a.md', file).body);

/** Without what the layout of a file adds: lines, and blank space after speech. */
const bare = (turns) =>
  turns.map((turn) => ({
    ...turn,
    line: undefined,
    text: turn.kind === 'output' ? turn.text : turn.text?.trimEnd(),
    turns: turn.turns && bare(turn.turns),
  }));

const markdown = markdownIt();
const games = (turns) =>
  turns.flatMap((turn) => {
    if (turn.turns) return games(turn.turns);
    const tokens =
      turn.role === 'tool' || turn.kind === 'output' ? [] : markdown.parse(turn.text, {});
    return tokens
      .filter(({ type, info }) => type === 'fence' && isRunFence(info))
      .map(({ content }) => content);
  });
const GAME = '```ts run\nmine();\n```\n';

test('any turns are read back as they were written, with no game but the one that the author adds', () => {
  const property = fc.property(conversation, (turns) => {
    expect(bare(read(write(turns)))).toEqual(bare(turns));
    expect(games(read(`${write(turns)}\n${GAME}`))).toEqual(['mine();\n']);
  });
  fc.assert(property, { seed: 1, numRuns: 250 });
});

test('a game runs at any blank line that is not in code, and knows its line', () => {
  const lines = write(
    tidied([
      { role: 'user', text: 'One\n\nTwo' },
      { role: 'note', kind: 'thinking', text: 'Hm' },
      { role: 'assistant', text: 'As you said:\n\n> Two\n\nSo.' },
      { role: 'tool', label: 'Bash', input: { text: 'ls' }, result: 'a' },
      { role: 'note', kind: 'agent', label: 'Search', turns: [{ role: 'user', text: 'Go' }] },
    ]),
  ).split('\n');
  for (const [index, line] of lines.entries()) {
    if (index < 9 || !/^>?$/.test(line)) continue;
    const turns = read(lines.toSpliced(index, 1, '', GAME).join('\n'));
    expect(games(turns), `line ${index}`).toEqual(['mine();\n']);
    const holder = turns
      .flatMap((each) => each.turns ?? each)
      .find(({ text }) => text?.includes('mine'));
    expect(holder.line + holder.text.split('\n').indexOf('```ts run')).toBe(index + 2);
  }
});

test('plain talk is written as plain Markdown', () => {
  const turns = [
    { role: 'user', text: 'Why?\n\nTell me.' },
    { role: 'assistant', text: 'So:\n\n```lua\nx = 1\n```' },
  ];
  expect([...writeTurns(turns)].join('')).toBe(
    '> Why?\n>\n> Tell me.\n\nSo:\n\n```lua\nx = 1\n```\n',
  );
});

test('vast turns are written a slice at a time, and read back whole', () => {
  const lines = '</div>\n\n> a < b\n';
  const text = `${lines.repeat((2.5 * SLICE) / lines.length)}The end`;
  const turns = [
    { role: 'user', text },
    { role: 'tool', label: 'Bash', result: text },
    { role: 'note', kind: 'agent', label: 'Search', turns: [{ role: 'assistant', text }] },
  ];
  const pieces = [...writeTurns(turns)];
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(2 * SLICE);
  expect(bare(splitTurns({ text: pieces.join(''), line: 1 }))).toEqual(bare(turns));
});

test("a sub-agent's first turn is given before its last is looked at", () => {
  const unread = new Proxy({}, { get: () => expect.unreachable() });
  const turns = [{ role: 'tool', label: 'Bash', result: 'first' }, unread];
  for (const piece of writeTurns([{ role: 'note', kind: 'agent', label: 'Search', turns }]))
    if (piece.includes('first')) return;
  expect.unreachable();
});
