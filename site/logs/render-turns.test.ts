// Every turn in this file is made up.
import { join } from 'node:path';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { LogMarkdown } from '../markdown/log-markdown';
import { shownImages } from './render-images';
import { promptsOf, renderTurns } from './render-turns';

const settings = { base: '/', logs: '', content: '' };
const render = (...turns) => renderTurns(turns, new LogMarkdown('log.md', settings, false));
const said = (text, role = 'assistant') => ({ role, text, line: 1 });
const note = (kind, text) => ({ role: 'note', kind, text, line: 1 });
const call = (label, result, more = {}) => ({ role: 'tool', label, result, ...more });
const prose = (text) => new LogMarkdown('log.md', settings, false).render({ text, line: 1 });
const textOf = (html) => html.replace(/<[^>]*>/g, '');
const GAME = '```ts run\n1\n```';

test.each([
  ['<kbd>R</kbd> H<SUB>2</sub>', '<kbd>R</kbd> H<SUB>2</sub>'],
  ['a<br/>b', 'a<br>\nb'],
  ['List<b> of', 'List&lt;b&gt; of'],
  ['<b id=main>a</b>', '&lt;b id=main&gt;a&lt;/b&gt;'],
  ['<b><i>a</b></i>', '<b>&lt;i&gt;a</b>&lt;/i&gt;'],
  ['*a <b>b* c</b>', '<em>a &lt;b&gt;b</em> c&lt;/b&gt;'],
  ['`<b>a</b>`', '<code>&lt;b&gt;a&lt;/b&gt;</code>'],
  ['[a](data:image/png;base64,AA) [b](~/b.lua)', '<a>a</a> <a>b</a>'],
  ['[![a](//example.com/a.png)](/b)', '<a href="/b">a</a>'],
  ['\x1b[1mbold\x1b[0m\x1b]0;a title\x07', 'bold'],
])('%j is shown as %j', async (text, html) => expect(await prose(text)).toBe(`<p>${html}</p>\n`));

test('whatever a turn holds, the page stays balanced, runs nothing and keeps its ids', async () => {
  const pieces = `<b>|</b>|<i>|</i>|<br>|</div>|</details>|<script>|<img src=x onerror=a>|*|**|\`|[|](javascript:a)|](JaVa&#x09;Script:a)|](//example.com/a.png)|![|"|\n|\n\n|\n# |\n- |\n> |\n\`\`\`|diff|turn|turn 1|main|outline|search button|\x1b[31m|\x1b[38;2;1;2;3m|1→|\n2→| `;
  const text = fc
    .array(fc.constantFrom(...pieces.split('|')), { maxLength: 14, size: 'max' })
    .map((all) => all.join(''));
  const property = fc.asyncProperty(text, text, async (a, b) => {
    const html = await render(
      said(`# ${a}`, 'user'),
      { ...said(b), images: [a] },
      call(a, b, { input: { text: b, language: a } }),
      note('output', a),
      { role: 'note', kind: 'agent', label: b, turns: [note('thinking', a)] },
    );
    const open = [];
    for (const [, closing, name, attributes] of html.matchAll(/<(\/?)([\w-]*)([^>]*)>/g)) {
      expect(name).not.toMatch(/script|img/);
      expect(attributes).toMatch(/^( (?!on)[\w-]+(="[^"]*")?)*$/);
      expect(attributes).not.toMatch(/href="javascript:| id="(main|outline|search-button)"/i);
      if (closing) expect(open.pop()).toBe(name);
      else if (!/^[bh]r$/.test(name)) open.push(name);
    }
    expect(open).toEqual([]);
    const ids = html.match(/ id="[^"]*"/g);
    expect(new Set(ids).size).toBe(ids.length);
  });
  await fc.assert(property, { numRuns: 50 });
});

test("a heading never takes a turn's anchor, or the page's", async () => {
  const html = await render(
    said('# Turn 2\n# Turn\n# Turn\n# Main\n# Search button'),
    said('a', 'user'),
  );
  expect(html.match(/(?<=<h2 id=")[^"]*/g)).toEqual([
    'section-turn-2',
    'turn',
    'section-turn',
    'main-1',
    'search-button-1',
  ]);
});

test('a long run of calls shows three, and counts the rest with their failures', async () => {
  const calls = ['Read', 'Read', 'Read', 'Bash', 'Edit', 'Edit', 'Edit'].map((name) =>
    call(`${name} (a)`, 'b', { failed: name === 'Bash' }),
  );
  const [shown, rest] = (await render(...calls)).split('<details class="more">');
  expect(shown.match(/data-turn="tool"/g)).toHaveLength(3);
  expect(textOf(rest)).toMatch(/^4 more steps Edit ×3, Bash ×1 1 failed/);
  expect(await render(...calls.slice(1))).not.toContain('class="more"');
});

test('a long message is folded between blocks, unless it has a game or is the whole log', async () => {
  const long = 'Start.\n\n' + 'More.\n'.repeat(50);
  expect(await render(said(long, 'user'), said('Yes.'))).toMatch(
    /<p>Start.<\/p>\n<details class="more">/,
  );
  expect(await render(said(`${long}\n${GAME}`, 'user'), said('Yes.'))).not.toContain('<details');
  expect(await render(said(long.repeat(5)))).not.toContain('<details');
});

test('a long paste shows its first lines as lines', async () => {
  const html = await render(
    said('```\n' + 'if a\n  __b__\n'.repeat(30) + '```', 'user'),
    said('Yes.'),
  );
  expect(html).toContain('<span class="teaser">if a\n  __b__\nif a\n  __b__\nif a…</span>');
});

test("a call's label, input and result are separate words, for search to find", async () => {
  const html = await render(call('Plan', 'done\n1→local\n2→end', { input: { text: 'fly' } }));
  const indexed = textOf(html.replace(/<span[^>]*data-pagefind-ignore>[^<]*/g, ''));
  expect(indexed.match(/\S+/g)).toEqual(['Plan', 'fly', 'done', 'local', 'end']);
});

test('a game opens the folds round it, and is in no run of steps', async () => {
  const html = await render({
    role: 'note',
    kind: 'agent',
    label: 'A',
    turns: [note('thinking', GAME)],
  });
  expect(html.match(/<details[^>]*>/g)).toEqual(['<details open>', '<details open>']);
  expect(html).not.toContain('"steps"');
  expect(html.match(/ id="turn[^>]*turn="\w+"/g)).toEqual([
    ' id="turn-1" data-turn="note"',
    ' id="turn-1-1" data-agent-turn="note"',
  ]);
});

test("a call shows a diff's runs, a listing's numbers apart, and a terminal's colours", async () => {
  const text = '--- a\n+++ b\n@@ -1 +1 @@\n--- a comment\n+b\n+c\n d';
  const edit = await render(call('Edit (a.lua)', undefined, { input: { text, language: 'diff' } }));
  expect(textOf(edit)).toBe(`Edit (a.lua) +2 −1\n${text}\n\n`);
  expect(edit).toContain('<span class="diff-removed">--- a comment\n</span>');
  expect(await render(call('Read (a.yue)', '9→a\n    10→  b\n... [2 more]'))).toMatch(
    /data-language="yue">.*>9\n10\n<\/span><code>a\n {2}b\n... \[2 more\]/,
  );
  expect(await render(call('Bash', '\x1b[1;38;2;1;2;3m<a>\x1b[0m\x1b[2K b'))).toContain(
    '<span class="ansi-ink ansi-bold" style="--ink:rgb(1, 2, 3);">&lt;a&gt;</span> b',
  );
});

test('the first fences are coloured at once, and the rest are left to the page', async () => {
  const html = await prose(`\`\`\`YueScript\n${'a = 1\n'.repeat(2000)}\`\`\`\n`.repeat(2));
  expect(html).toContain('<pre tabindex="0"><code>a <span class="token-keyword">=');
  expect(html).toContain('<pre tabindex="0" data-language="yuescript"><code>a = 1\n');
});

test('the outline has the first words of each prompt', () => {
  const turns = [
    said('Fix **this**.\n\nMore', 'user'),
    said('No'),
    said('```lua\na = 1\n```', 'user'),
  ];
  expect(promptsOf(turns)).toEqual([
    { id: 'turn-1', text: 'Fix this.' },
    { id: 'turn-3', text: 'a = 1' },
  ]);
});

test('only the pictures that a published log shows are served', async () => {
  const image = (width) =>
    Buffer.concat([PNG.sync.write(new PNG({ width, height: 2 })), Buffer.alloc(5000)]);
  const logs = folderWith({
    'a.md': '![a](a.png) `![b](b.png)` ![c](c.svg)',
    'draft.md': '---\ndraft: true\n---\n![b](b.png)',
    'a.png': image(3),
    'b.png': image(4),
    'c.svg': `<svg>${' '.repeat(5000)}</svg>`,
  });
  const shown = await shownImages({ ...settings, logs });
  expect([...shown.values()]).toEqual([join(logs, 'a.png')]);
  const markdown = new LogMarkdown(join(logs, 'a.md'), { ...settings, logs }, false);
  expect(markdown.attachment('a.png')).toContain(
    `src="/logs/images/${[...shown.keys()][0]}" alt="An attached picture" width="3" height="2"`,
  );
});
