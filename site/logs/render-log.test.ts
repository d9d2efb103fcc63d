// Every log in this file is made up.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { brokenFences } from '../markdown/broken-fences';
import { readLog } from './catalogue';
import { renderLog } from './render-log';
import { renderText } from './render-text';

const read = (text, name = 'log.md') => readLog(join(folderWith({ [name]: text }), name));

async function render(text, others = {}) {
  const folder = folderWith({ 'logs/log.md': text, ...others });
  const path = join(folder, 'logs/log.md');
  const settings = { base: '/blog/', logs: join(folder, 'logs'), content: join(folder, 'content') };
  return (await renderLog(readLog(path), path, settings)).body;
}

test("an article's headings are listed as plain text, with anchors that nothing else has", async () => {
  const text = '---\nkind: article\n---\n## The `a<b` *bug*\n## Main\n## Run 1\n```ts run\n```';
  const log = read(text);
  const { headings, body } = await renderLog(log, 'log.md', { base: '/', logs: '', content: '' });
  expect(headings.map(({ text }) => text)).toEqual(['The a<b bug', 'Main', 'Run 1']);
  expect(body.match(/(?<= id=")[^"]*/g)).toEqual(['the-ab-bug', 'main-1', 'run-1', 'run-1-1']);
  expect(body).toContain('<a href="#run-1" class="anchor">Run 1</a>');
});

test("a link to another log's file leads to its page", async () => {
  const html = await render('[a](old/Part%202.md#end)', { 'logs/old/Part 2.md': 'x' });
  expect(html).toContain('href="/blog/logs/part-2/#end"');
});

test("an article's blockquotes are only quotes, and its links follow the base path", async () => {
  const html = await render('---\nkind: article\n---\n> See [this](/docs/).\n');
  expect(html).toContain('<blockquote>\n<p>See <a href="/blog/docs/">');
  expect(html).not.toContain('data-turn');
});

test('nothing in a log runs in the page or loads from elsewhere', async () => {
  const html = await render(
    '<script>a()</script> [b](javascript:c()) ![d](https://example.com/e.png) ![f](f.png) ![g](../g.png)\n\n' +
      '<details>\n<summary><code><img src=x></code></summary>\n<pre><code>&lt;iframe&gt;</code></pre>\n\n' +
      '```ts run\n"></anchor-embed><script>h()</script>\n```',
    { 'logs/f.png': 'F', 'g.png': 'G' },
  );
  expect(html).not.toMatch(/<script|<iframe|href="javascript/);
  expect(html.match(/<img[^>]*>/g)).toEqual(['<img src="data:image/png;base64,Rg==" alt="f">']);
});

test('a run fence embeds its code or a project of the content folder, and nothing outside it', async () => {
  const files = { 'content/games/a/main.ts': 'tune({ a: true, b: true });', 'private/main.ts': '' };
  const fence = (info, code = '') => render(`# Log\n\n\`\`\`${info}\n${code}\`\`\`\n`, files);
  expect(await fence('ts run', 'broken(\n')).toContain('<anchor-player');
  expect(await fence('ts', '1\n')).not.toContain('<anchor-player');
  expect((await fence('ts run project=games/a')).match(/player-cell/g)).toHaveLength(2);
  await expect(fence('ts run project=../private')).rejects.toThrow(
    /log.md:3: .*no project "..\/private"/,
  );
  await expect(fence('ts run project=games/a', '1\n')).rejects.toThrow('must be empty');
  await expect(fence('ts run projet=games/a')).rejects.toThrow('no option "projet=games/a"');
});

test('a game that does not compile is reported at its line of the log', async () => {
  const said = [];
  const listen = (line) => said.push(line);
  subscribe(brokenFences.name, listen);
  await render(
    '# Log\n\n> Hi\n\n```ts run\n1;\nlet = = 2;\n```\n\n```ts run\n1;\n```\n\n```ts run project=games/a\n```\n' +
      '\n```lua run\nx = 1\nx = = 2\n```\n\n```lua run\nrequire "b"\n```\n\n```lua run\nerror()\n```\n',
    { 'content/games/a/main.ts': '\n)', 'content/b.lua': '\n\n)' },
  );
  unsubscribe(brokenFences.name, listen);
  expect(said).toEqual([
    expect.stringContaining('log.md:7: this game will not start: '),
    expect.stringContaining('log.md:14: this game will not start: main.ts:2: '),
    expect.stringContaining('log.md:19: this game will not start: '),
    expect.stringContaining('log.md:22: this game will not start: b.lua:3: '),
  ]);
});

test('plain text shows listings as code, and keeps every line as it was', () => {
  expect(renderText('Look:\n1→a\n     2→  b')).toMatch(
    /^<p class="plain">Look:<\/p>\n<pre.*1→<\/span>a\n.*<\/span> {2}b/,
  );
  const line = fc.stringMatching(/^( {0,3}\d→)?[a <>&"#*]{0,12}$/);
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const entities = { lt: '<', gt: '>', quot: '"', amp: '&' };
      const shown = renderText(lines.join('\n'))
        .replace(/<[^>]*>/g, '')
        .replace(/&(\w+);/g, (_, name) => entities[name]);
      expect(shown).toBe(
        lines
          .filter((each) => each.trim())
          .map((each) => (each.includes('→') ? each : each.trimEnd()))
          .join('\n'),
      );
    }),
  );
});

test('a heading with no letters can be linked to', async () => {
  expect(await render('---\nkind: article\n---\n\n## 🪁\n')).toContain('id="section"');
});

test('a run fence is a game in a summary, a prompt, a reply and plain text', async () => {
  const game = '```ts run\n1\n```\n';
  const games = async (text, name) => {
    const { summary, body } = await renderLog(read(text, name), 'log', {
      base: '/',
      logs: '',
      content: '',
    });
    return `${summary}${body}`.match(/(?<=<anchor-embed id=")[^"]*/g);
  };
  const log = `## Summary\n\n${game}\n---\n\n> Try:\n${game.replace(/^(?=.)/gm, '> ')}\n${game}`;
  expect(await games(log, 'log.md')).toEqual(['run-1', 'run-2', 'run-3']);
  expect(await games(`Title\n\n\`\`\`lua\ncut short\n\n${game}After`, 'log.txt')).toEqual([
    'run-1',
  ]);
});

test.each(['> ', '- ', '1. ', '> - '])(
  'what is nested very deep in %j is shown, and so is what follows',
  async (mark) => {
    for (const depth of [32, 33, 34, 49, 50, 51, 99, 100, 5000]) {
      const html = await render(`---\nkind: article\n---\n${mark.repeat(depth)}Deep\n\nAfter`);
      expect(html, `${depth} deep`).toMatch(/Deep[^]*<p>After<\/p>/);
    }
  },
);

// A reader that searched again from each of these would not finish.
test.each([
  ['log.md', 'spaces in a title', `# A${' '.repeat(300_000)}title\n\n`],
  ['log.md', 'open fences in a summary', `## Summary\n\n${'```a\n'.repeat(100_000)}\n---\n\n`],
  ['log.txt', 'open fences', `Title\n\n${'```a\n```ts run\n'.repeat(50_000)}\n`],
])('%s with a great many %s is read to its end', async (name, _, text) => {
  const settings = { base: '/', logs: '', content: '' };
  expect((await renderLog(read(`${text}The end`, name), name, settings)).body).toContain('The end');
});
