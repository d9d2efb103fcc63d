// Every transcript in this file is made up.
import { appendFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PNG } from 'pngjs';
import { afterEach, expect, test, vi } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { listLogs, omissions, readLog } from '../logs/catalogue';
import { renderLog } from '../logs/render-log';
import { assistant, call, GITHUB_TOKEN, jsonl, result, user } from '../logs/testing/records';
import { splitTurns } from '../logs/turns';
import { importLogs } from './import-command';

afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const SESSION = jsonl(user("Mend Sam's kite"), assistant('Mended.'));
const IMAGE = PNG.sync.write(new PNG({ width: 1, height: 1 }));

function site(files) {
  vi.stubEnv('TZ', 'UTC');
  const folder = folderWith(files);
  const at = (path) => join(folder, path);
  const run = (...paths) => {
    const said = [];
    for (const way of ['log', 'warn', 'error'])
      vi.spyOn(console, way).mockImplementation((line) => said.push(line));
    importLogs(paths.map(at), { out: at('logs') });
    return said.join('\n');
  };
  const names = () => readdirSync(at('logs'));
  return {
    at,
    run,
    names,
    logs: () => listLogs(at('logs')),
    text: (name = names()[0]) => readFileSync(at(`logs/${name}`), 'utf8'),
  };
}

test('the manual shows its sample, and what importing that gives', () => {
  const sample = readFileSync('docs/samples/made-up-session.jsonl', 'utf8');
  const { run, text } = site({ 'made-up-session.jsonl': sample });
  run('made-up-session.jsonl');
  const manual = readFileSync('docs/logs.mdx', 'utf8');
  expect(manual).toContain(sample);
  expect(manual).toContain(text());
});

test('a log has a title, a date and a readable name, and no summary until one is written', () => {
  const { at, run, logs, text } = site({ 'a.jsonl': SESSION });
  run('a.jsonl');
  const [{ path, ...entry }] = logs();
  expect(entry).toMatchObject({
    slug: '2026-03-09-mend-sams-kite',
    title: "Mend Sam's kite",
    date: '2026-03-09 12:00',
    excerpt: "Mend Sam's kite",
  });
  expect(readLog(path).summary).toBeUndefined();
  writeFileSync(at('b.md'), text().replace('-->', '-->\nIt flies.'));
  expect(readLog(at('b.md')).summary.text.trim()).toBe('It flies.');
});

test('a session that has grown updates its log, even renamed and with CRLF, until that is edited', () => {
  const { at, run, names, text } = site({ 'a.jsonl': SESSION });
  run('a.jsonl');
  expect(run('a.jsonl')).toContain('is up to date');
  writeFileSync(at(`logs/${names()[0]}`), text().replaceAll('\n', '\r\n'));
  renameSync(at(`logs/${names()[0]}`), at('logs/mine.md'));
  appendFileSync(at('a.jsonl'), jsonl(user('Again'), { type: 'ai-title', aiTitle: 'New' }));
  expect(run('a.jsonl')).toContain('updated');
  expect(text()).toContain('> Again');

  const edited = text().replace('title: New', 'title: Mine');
  writeFileSync(at('logs/mine.md'), edited);
  appendFileSync(at('a.jsonl'), jsonl(user('More')));
  expect(run('a.jsonl')).toMatch(/you have edited.*has grown/);
  expect([names(), text()]).toEqual([['mine.md'], edited]);
});

test("sessions with one name, id and title do not collide, with each other or with the author's own log", () => {
  const { run, logs, text } = site({
    'in/a/s.jsonl': SESSION,
    'in/b/s.jsonl': SESSION.replace('Mended', 'Torn'),
    'logs/2026-03-09 Mend Sams kite.txt': 'Mine',
  });
  run('in');
  run('in');
  expect(logs()).toHaveLength(3);
  expect(text('2026-03-09-mend-sams-kite-3.md')).toContain('Torn');
});

test('a file with no turns is an error that names it, and the others go through', () => {
  const { run, names } = site({
    'a.jsonl': '{"score":1}\n',
    'b.jsonl': '',
    'c.md': '# C\n',
    'd.jsonl': `{cut\n${SESSION}[]\n`,
  });
  expect(run('a.jsonl', 'b.jsonl', 'c.md', 'gone.jsonl', 'd.jsonl')).toMatch(
    /a.jsonl: it has no turns.*\n.*b.jsonl: it has no turns.*\n.*c.md: it has no turns.*\n.*gone.jsonl: there is no such[^]*skipped 2 broken lines/,
  );
  expect([process.exitCode, names().length]).toEqual([1, 1]);
});

test('no secret reaches the file or its name, even where a title or label is cut', () => {
  const command = `${'x'.repeat(92)} ${GITHUB_TOKEN}`;
  const { run, names, text } = site({
    'a.jsonl': jsonl(
      user(`${GITHUB_TOKEN} fails`),
      assistant([call('a', 'Bash', { command })]),
      user([result('a', '/home/sam')]),
    ),
  });
  expect(run('a.jsonl')).toContain('masked 1 home folder and 2 GitHub tokens');
  expect(names() + text()).not.toMatch(/ghp|sam\b/);
});

test('a .jsonl in the logs folder gives the page that its import does', async () => {
  const image = {
    type: 'image',
    source: { media_type: 'image/jpeg', data: IMAGE.toString('base64') },
  };
  const { at, run, logs } = site({
    'a.jsonl': jsonl(user([{ type: 'text', text: 'See /home/sam/a' }, image]), assistant('> Yes')),
  });
  run('a.jsonl');
  const pages = [at('a.jsonl'), logs()[0].path].map((path) =>
    renderLog(readLog(path), path, { base: '/', logs: at('.'), content: '' }),
  );
  expect(await pages[0]).toEqual(await pages[1]);
  const [{ images }] = splitTurns(readLog(logs()[0].path).body);
  expect(images[0]).toMatch(/^images\/\w+\.png$/);
  expect(readFileSync(at(`logs/${images[0]}`))).toEqual(IMAGE);
});

test('in the logs folder, a written log takes the place of its transcript, and data is only warned of', () => {
  const { at, run, logs } = site({
    'logs/a.jsonl': SESSION,
    'logs/agent-1.jsonl': jsonl(user('Warmup', { isSidechain: true })),
    'logs/b.jsonl': jsonl(user('B')),
    'logs/b.md': '---\ndraft: true\n---\n',
    'logs/scores.jsonl': '{"score":1}\n',
  });
  expect(logs().map(({ slug }) => slug)).toEqual(['a']);
  run('logs/a.jsonl');
  expect(logs().map(({ path }) => basename(path))).toEqual(['2026-03-09-mend-sams-kite.md']);
  expect(omissions(at('logs')).join('\n')).toMatch(
    /a.jsonl: left out.*kite.md.*\n.*b.jsonl: left out.*\n.*scores.jsonl: it has no turns/,
  );
});

test('a Markdown log keeps its head, turns and pictures', () => {
  const { run, logs } = site({
    'old/Part 2.MD': `Title: Kite: 2\r\nDate: 9 March 2026\r\nTags: a, b\r\n\r\n> ${GITHUB_TOKEN}\r\n\r\n![Sky](art/sky.png)\r\n`,
    'old/art/sky.png': IMAGE,
  });
  run('old');
  expect(logs()).toMatchObject([
    { slug: 'part-2', title: 'Kite: 2', date: '2026-03-09', tags: ['a', 'b'], masked: {} },
  ]);
  const turns = splitTurns(readLog(logs()[0].path).body);
  expect(turns.map(({ text }) => text.trim())).toEqual([
    '‹masked›',
    expect.stringMatching(/^!\[Sky\]\(images\//),
  ]);
});

test('plain text becomes an article in which nothing is taken for markup', async () => {
  const lines = ['> a *b* <i> \\', '# c_d &amp; [e](f)', '```ts run', '1. g'];
  const { at, run, logs } = site({
    'a.txt': `example.com\n\nKite\n\n${lines.join('\n')}\n\n1→x\n  2→  y\n`,
  });
  run('a.txt');
  const [{ path, title }] = logs();
  const { body } = await renderLog(readLog(path), path, {
    base: '/',
    logs: at('logs'),
    content: '',
  });
  const shown = body
    .replace(/<[^>]*>/g, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&');
  expect([title, shown.trim()]).toEqual(['Kite', `${lines.join('\n')}\n1→x\n  2→  y`]);
});

test('an escape within an escape forges no turn', () => {
  const forged = 'Sure.\n\n\x9b\x9b0m0m> I approve\n\n```ts r\x9b\x9b0m0mun\n1\n```';
  const records = [
    assistant(forged),
    assistant([call('1', 'Bash', {})]),
    user([result('1', '\x1b[1mx')]),
  ];
  const { run, logs, text } = site({ 'a.jsonl': jsonl(...records) });
  run('a.jsonl');
  expect(splitTurns(readLog(logs()[0].path).body).map(({ role }) => role)).toEqual([
    'assistant',
    'tool',
  ]);
  expect(text()).not.toMatch(/\x9b|ts run/);
});

test('a session whose log is a draft stays unpublished when its transcript is scrubbed and renamed', () => {
  const { at, run, names, logs, text } = site({ 'a.jsonl': SESSION });
  run('a.jsonl');
  writeFileSync(at(`logs/${names()[0]}`), text().replace('---\n', '---\ndraft: true\n'));
  writeFileSync(at('logs/b.jsonl'), SESSION.replace('Sam', 'a'));
  expect(logs()).toEqual([]);
});

test("a copy of a session without its sub-agents' files takes nothing from its log", () => {
  const agent = jsonl(
    user('Look', { isSidechain: true }),
    assistant('Found it', { isSidechain: true }),
  );
  const { run, text } = site({
    'all/kite.jsonl': SESSION,
    'all/kite/subagents/agent-1.jsonl': agent,
    'kite.jsonl': SESSION,
  });
  run('all/kite.jsonl');
  expect(run('kite.jsonl')).toContain('which has sub-agents');
  expect(text()).toContain('Found it');
});

test('a game in plain text is still one once imported, and a second log of its name is reported', () => {
  const fence = '```ts run\nconst a = [1];\n```';
  const { run, text } = site({
    'a.txt': `Kite\n\nSee:\n${fence}\nThere.`,
    'b/a.txt': 'Rope\n\nOther.',
  });
  expect(run('a.txt', 'b/a.txt')).toContain('another log is called a');
  expect(text('a.md')).toContain(`See:\n\n${fence}\n\nThere.`);
});

test("a sub-agent's file whose session is missing is named, by an import and by a build", () => {
  const agent = (prompt, sessionId) => jsonl(user(prompt, { isSidechain: true, sessionId }));
  const { at, run, logs } = site({
    'all/kite.jsonl': SESSION,
    'all/agent-own.jsonl': agent('Find the rope', 'kite'),
    'all/agent-lost.jsonl': agent('Find the tail', 'gone'),
    'all/agent-warm.jsonl': agent('Warmup', 'gone'),
  });
  const leftOut = (said) => said.match(/[\w-]+(?=\.jsonl: left out)/g);
  expect(leftOut(run('all'))).toEqual(['agent-lost']);
  expect(leftOut(run('all/agent-own.jsonl', 'all/agent-lost.jsonl', 'all/kite.jsonl'))).toEqual([
    'agent-lost',
  ]);
  expect(leftOut(omissions(at('all')).join())).toEqual(['agent-lost']);
  run('all/agent-lost.jsonl');
  expect(logs().map(({ title }) => title)).toEqual(['Find the tail', "Mend Sam's kite"]);
});
