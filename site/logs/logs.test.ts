// Every log in this file is made up.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { listLogs, readLog } from './catalogue';
import { parseDate } from './dates';
import { listTags } from './tags';
import { splitTurns } from './turns';

const read = (text, name = 'log.md') => readLog(join(folderWith({ [name]: text }), name));

const REST = '## Summary\n\nA *short* one.\n\n---\n\n> Hello\n';
const savedAs = {
  clean: (text) => text,
  'with CRLF and a byte-order mark': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'after blank lines': (text) => `\n \n${text}`,
};

describe.each(Object.entries(savedAs))('saved %s', (_, save) => {
  test.each([
    ['front matter', '---\ntitle: "Kite: 2"\nDate: 2026-03-09\ntags: [a]\n---\n\n', 'log.md'],
    ['bare lines', 'Title: Kite: 2\nDATE: 9 March 2026\n\n# Kite: 2\n\n', 'log.md'],
    ['only a heading', '# Kite: 2\n\n', '2026-03-09 kite.MD'],
  ])('a head of %s gives title, date and summary', (_, head, name) => {
    const log = read(save(head + REST), name);
    expect(log).toMatchObject({ title: 'Kite: 2', date: '2026-03-09', excerpt: 'A short one.' });
    expect(log.body.text.trim()).toBe('> Hello');
  });

  test("plain text gives its title, and not the site's name", () => {
    const log = read(save('example.com\n\nKite 2\n\nSummary\n\nIt flew.\n\nMore.\n'), 'kite.txt');
    expect(log).toMatchObject({
      title: 'Kite 2',
      source: 'example.com',
      excerpt: 'It flew.',
      date: undefined,
    });
    expect(log.body.text.trim()).toBe('More.');
  });
});

test.each([
  ['2026-03-09 21:14:05', '2026-03-09 21:14'],
  ['2026-03-09T23:30:00-08:00', '2026-03-09 23:30'],
  ['2026/3/9', '2026-03-09'],
  ['Monday, March 9th, 2026 at 1:05 pm', '2026-03-09 13:05'],
  ['09-Mar-2026', '2026-03-09'],
  ['03/09/2026', undefined],
  ['2026-02-30', undefined],
  ['9 Marsh 2026', undefined],
])('the date %s is %s', (text, date) => expect(parseDate(text)).toBe(date));

test('a head that cannot be read names its file and line', () => {
  expect(() => read('\nTitle: A\nDate: 01/02/2026\n')).toThrow(
    /log.md:3: "01\/02\/2026" is not a clear date/,
  );
  expect(() => read('---\ndate: 2026-01-02\ntitle: A: B\n---\n')).toThrow(
    /log.md:3: .*not valid YAML/,
  );
});

test('logs are listed newest first, then the undated, without drafts', () => {
  const folder = folderWith({
    'No Date.txt': 'Zebra\n',
    '2026-02-01_18-20.md': '# Evening\n',
    '2026-02-01_09-00.md': '# Morning\n',
    '2025/Açaí Stand.md': 'Date: 2025-12-31\n',
    'empty.md': '',
    'secret.md': '---\ndraft: true\n---\n',
  });
  expect(listLogs(folder).map(({ slug, title }) => `${slug}: ${title}`)).toEqual([
    '2026-02-01-18-20: Evening',
    '2026-02-01-09-00: Morning',
    'açaí-stand: Açaí Stand',
    'no-date: Zebra',
  ]);
});

test('a draft is listed only for a preview, and only then does its picture matter', () => {
  const folder = folderWith({ 'a.md': 'Draft: yes\n', 'b.md': '# B\n' });
  expect(listLogs(folder, { showsDrafts: true }).map(({ draft }) => draft)).toEqual([true, false]);
  expect(listLogs(folder).map(({ slug }) => slug)).toEqual(['b']);
  const unfinished = folderWith({ 'a.md': '---\ndraft: true\npicture: soon.png\n---\n' });
  expect(listLogs(unfinished)).toEqual([]);
  expect(() => listLogs(unfinished, { showsDrafts: true })).toThrow('a.md:3: the picture');
});

test.each([
  '---\ntags: [Kite, Long rope]\n---\n',
  '---\nTags:\n  - Kite\n  - "#Long rope"\n---\n',
  '---\nproject: Kite\ntags: Long rope, kite,\n---\n',
  'Title: A\nTags: [Kite, Long rope]\n',
  'Title: A\nProject: Kite\nTags: ["Long rope"]\n',
  '---\ntags: "#Kite #Long rope"\n---\n',
])('the tags of %j are found', (head) => expect(read(head).tags).toEqual(['Kite', 'Long rope']));

test.each(['', 'Title: A\n\n'])(
  'a paragraph that begins with Project: stays text after %j',
  (head) => {
    const text = 'Project: mend the kite, then fly it.';
    expect(read(head + text)).toMatchObject({ tags: [], body: { text } });
  },
);

test('tags that differ only in case are one, and all others have addresses of their own', () => {
  const logs = listLogs(
    folderWith({ 'a.md': 'Title: A\nTags: C, C++, 🪁', 'b.md': 'Title: B\nTags: c, C#' }),
  );
  expect(listTags(logs).map(({ slug, name, logs }) => [slug, name, logs.length])).toEqual([
    ['1fa81', '🪁', 1],
    ['c', 'C', 2],
    ['c-plus-plus', 'C++', 1],
    ['c-sharp', 'C#', 1],
  ]);
});

test("a log's picture is an image in the logs folder", () => {
  const image = PNG.sync.write(new PNG({ width: 1, height: 1 }));
  const pictureOf = (name) => {
    const site = folderWith({
      'logs/old/a.md': `---\npicture: ${name}\n---\n`,
      'logs/art/A b.PNG': image,
      'logs/art/c.png': 'not one',
      'logs/art/d.svg': '<svg width="1" height="1"/>',
      'private.png': image,
    });
    return listLogs(join(site, 'logs'))[0].picture;
  };
  expect(pictureOf('../art/A b.PNG')).toMatch(/logs.art.A b.PNG$/);
  expect(pictureOf('..\\art\\A%20b.PNG')).toMatch(/logs.art.A b.PNG$/);
  for (const name of ['../../private.png', 'https://example.com/a.png', 'a.png'])
    expect(() => pictureOf(name)).toThrow(
      `a.md:2: the picture "${name}" is not in the logs folder`,
    );
  for (const name of ['../art/c.png', '../art/d.svg', '../art'])
    expect(() => pictureOf(name)).toThrow('is not a PNG, JPEG or GIF');
});

test('a log that has changed is listed anew', () => {
  const folder = folderWith({ 'a.md': '# Old' });
  expect(listLogs(folder)).toMatchObject([{ title: 'Old' }]);
  writeFileSync(join(folder, 'a.md'), '# Newer');
  expect(listLogs(folder)).toMatchObject([{ title: 'Newer' }]);
});

test('two logs with one address are reported', () => {
  expect(() => listLogs(folderWith({ 'A b.md': 'a', 'a-b.txt': 'b' }))).toThrow(
    /same address, "a-b"/,
  );
});

test('a transcript is split into turns, and text inside a result or fence is none of them', () => {
  const text = [
    '> Why is a < b?\n> Line two.\n',
    '~~~\nLooking.\n~~~\n',
    '<details>\n<summary><code>Bash (ls >out &&\npwd)</code></summary>\n',
    '<pre><code>C:\\_a &lt;b&gt;\n\n> quoted\n```ts run</code></pre>\n',
    '> `Bash (mkdir a)`\n',
    '> This session is being continued from before.\n',
    'Done.\n\n```\n> prompt\n```\n</details>',
  ].join('\n');
  expect(splitTurns({ text, line: 1 })).toMatchObject([
    { role: 'user', text: 'Why is a < b?\nLine two.\n' },
    { role: 'assistant', text: expect.stringMatching(/^\s*Looking.\s*$/) },
    { role: 'tool', label: 'Bash (ls >out &&\npwd)', result: 'C:\\_a <b>\n\n> quoted\n```ts run' },
    { role: 'tool', label: 'Bash (mkdir a)' },
    { role: 'note' },
    { role: 'assistant', text: expect.stringContaining('```\n> prompt\n```') },
  ]);
});

test.each([
  ['a fence', '```lua\nlocal a\n'],
  ['a result', '<details>\n<summary><code>Read (a)</code></summary>\n<pre><code>cut\n'],
  ['a summary', '<details><summary><code>a</code> options</summary>\n'],
])('%s left open swallows no later turn', (_, open) => {
  const call =
    '<details>\n<summary><code>Read (b)</code></summary>\n<pre><code>x\n```\n</code></pre>';
  const turns = splitTurns({ text: `${open}\n> Stop.\n\n${call}`, line: 1 });
  expect(turns.slice(1)).toMatchObject([
    { role: 'user', text: 'Stop.\n' },
    { label: 'Read (b)', result: 'x\n```\n' },
  ]);
});

test('a quote of one code span is a call, and one of two spans is the human', () => {
  const turns = splitTurns({ text: '> `Todo`\n\n> ``Bash (`date`)``\n\n> `a` or `b`\n', line: 1 });
  expect(turns.map(({ role, label }) => label ?? role)).toEqual(['Todo', 'Bash (`date`)', 'user']);
});

test('a summary ends only at a rule of its own', () => {
  const fence = '```yaml\n---\n```\n';
  expect(read(`## Summary\n\n${fence}\n---\nRest`).summary.text).toContain(fence);
  expect(read(`## Summary\n\nA\n\n${fence}`).summary).toBeUndefined();
  expect(read('## Summary\n\nA\n\n> Hello\n\n---\n').summary).toBeUndefined();
});

test('every faulty log is reported at once', () => {
  const folder = folderWith({
    'a.md': 'Date: soon',
    'b.md': new Uint8Array([0xe9]),
    'c.mdx': '# C',
  });
  expect(() => listLogs(folder)).toThrow(
    /a.md:1: .*\n.*b.md: .*UTF-8.*\n.*c.mdx:1: .*front matter/,
  );
});

test.each([
  ['a fence', '> ```ts run\n> an.layer("a");\n> ```', 'an.layer'],
  [
    'output and then words',
    '> <local-command-stdout>x</local-command-stdout>\n> Now the rope',
    'Now the rope',
  ],
  ['a command and then words', '> <command-name>model</command-name>\n> Why so?', 'Why so?'],
  ['a shell line and then words', '> <bash-input>ls</bash-input>\n> And why?', 'And why?'],
  ['a long run of backticks', `> ${'`'.repeat(20_000)} a`, '` a'],
])("a quote of %s is the human's, whole", (_, text, kept) => {
  expect(splitTurns({ text, line: 1 })).toMatchObject([
    { role: 'user', text: expect.stringContaining(kept) },
  ]);
});

test("the assistant's own example of a notice stays its words", () => {
  const text = '```xml\n<task-notification><id>1</id></task-notification>\n```\n';
  expect(splitTurns({ text, line: 1 })).toMatchObject([{ role: 'assistant', text }]);
});
