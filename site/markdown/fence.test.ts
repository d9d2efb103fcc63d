import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HeadlessRun } from '../../playground/headless/headless-run';
import { folderWith } from '../../playground/testing/folder';
import { fenceHtml, fenceProject } from './fence';

const fence = (info, code = '') => ({ info, code, path: 'log.md', line: 3 });
const html = (info) => fenceHtml(fence(info), { base: '/', content: 'content' });

test('a fence brings the scripts that it imports from the content folder, and no others', async () => {
  const content = folderWith({
    'figures/a.ts': "import type { B } from './b';\nexport { c } from '../games/c';",
    'figures/b.ts': "import './a';\nexport type B = 1;",
    'figures/unused.ts': '',
    'games/c/index.ts': 'export const c = 7;',
  });
  const code = "import { c } from './figures/a';\n// import './figures/unused';\nconsole.log(c);";
  const { project } = fenceProject(fence('ts run', code), content);
  expect(Object.keys(project.files)).toEqual([
    'main.ts',
    'figures/a.ts',
    'figures/b.ts',
    'games/c/index.ts',
  ]);
  const lines = [];
  await HeadlessRun.start(project, (_, text) => lines.push(text));
  expect(lines).toEqual(['7']);
});

test('a Lua fence brings what it requires from the content folder, and nothing hidden or linked', () => {
  const site = folderWith({
    'private.lua': '',
    'content/figures/a.lua': "return require 'games.c'",
    'content/figures/unused.lua': '',
    'content/games/c/init.lua': '',
    'content/anchor/timer.lua': '',
  });
  symlinkSync(join(site, 'private.lua'), join(site, 'content/linked.lua'));
  const code = `require('figures.a') -- require('figures.unused')
    require('anchor.timer') require('linked') require('../private') dofile('../private.lua')`;
  const { project } = fenceProject(fence('Lua run', code), join(site, 'content'));
  expect(Object.keys(project.files)).toEqual(['main.lua', 'figures/a.lua', 'games/c/init.lua']);
});

test('a Lua project is laid out by its size', async () => {
  const content = folderWith({ 'one/main.lua': '', 'two/main.lua': '', 'two/more.lua': '' });
  const embed = (name) => fenceHtml(fence(`lua run project=${name}`), { base: '/', content });
  expect(await embed('one')).toContain('class="embed beside"');
  expect(await embed('two')).toContain('class="embed wide"');
});

test.each(['../private', './linked', './.hidden/key', './notes.txt', './missing'])(
  'a fence that imports %s publishes nothing more',
  (name) => {
    const site = folderWith({
      'private.ts': '',
      'content/.hidden/key.json': '1',
      'content/notes.txt': '',
    });
    symlinkSync(join(site, 'private.ts'), join(site, 'content/linked.ts'));
    const { project } = fenceProject(fence('ts run', `import '${name}';`), join(site, 'content'));
    expect(Object.keys(project.files)).toEqual(['main.ts']);
  },
);

test.each([
  ['caption="a <b> fold"', 'a &lt;b&gt; fold'],
  ['caption=“two words” fold', 'two words'],
  ['caption="The “fixed” one"', 'The “fixed” one'],
  ['caption=word', 'word'],
  ['caption="The \\"best one\\"" fold', 'The &quot;best one&quot;'],
])('%s is a caption, as text', async (options, caption) => {
  expect(await html(`ts run ${options}`)).toContain(`<figcaption>${caption}</figcaption>`);
});

test('only a fence marked fold hides its code', async () => {
  expect(await html('ts run fold')).toContain('class="embed wide folded"');
  expect(await html('ts run caption="fold it"')).toContain('class="embed beside"');
  await expect(html('ts run caption=two words')).rejects.toThrow(
    'log.md:3: a run fence has no option "words"',
  );
});
