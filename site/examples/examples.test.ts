import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { compile } from '../../playground/compiler/compile';
import { panelSize } from '../../playground/compiler/panel-size';
import { HeadlessRun } from '../../playground/headless/headless-run';
import { folderWith } from '../../playground/testing/folder';
import { everyProject } from '../testing/runnables';
import { listExamples } from './gallery';

const projects = everyProject();

async function run(project) {
  const headless = await HeadlessRun.start(project);
  headless.advance(600);
  return headless.run.simulation.engine;
}

/** Checks them all as one program, against the types that a reader's script gets. */
function typeErrors(projects) {
  const files = projects.flatMap(([place, { files }]) =>
    Object.entries(files).map(([name, text]) => [`${place.replace(/\W/g, '-')}/${name}`, text]),
  );
  const folder = folderWith(Object.fromEntries(files));
  const scripts = files.map(([name]) => join(folder, name)).filter((name) => name.endsWith('.ts'));
  const { config } = ts.readConfigFile('content/tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, 'content');
  const program = ts.createProgram([...scripts, 'lib/engine/globals.d.ts'], options);
  const host = { ...ts.createCompilerHost(options), getCurrentDirectory: () => folder };
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host);
}

test.each(projects)('%s runs 600 ticks, in the room that its page keeps', async (_, project) => {
  const { controls, readouts } = (await run(project)).panel;
  const buttons = controls.filter(({ kind }) => kind === 'button').length;
  const room = panelSize(compile(project), project.files);
  expect(buttons).toBeLessThanOrEqual(room.buttons);
  expect(controls.length - buttons).toBeLessThanOrEqual(room.settings);
  expect(readouts.length).toBeLessThanOrEqual(room.readouts);
});

test('every example type-checks', () => {
  expect(typeErrors(projects)).toBe('');
});

test('a fault is found in the manual, in a log and in a project alike', async () => {
  const code = "an.timer.after(4.9, () => an.layer('a').circle(1, 2, 'three', colors.red));\n";
  const site = folderWith({
    'docs/guides/a.mdx': `<div>\n\n    \`\`\`ts run\n    ${code}    \`\`\`\n\n</div>\n`,
    'logs/b.md': `> \`\`\`TypeScript run\n> ${code}> \`\`\`\n`,
    'content/toys/c/main.ts': code,
  });
  const faulty = everyProject(site).slice(0, -2);
  expect(typeErrors(faulty).match(/^\S+(?=\/main.ts)/gm)).toEqual([
    'content-toys-c',
    'docs-guides-a-mdx-3',
    'logs-b-md-1',
  ]);
  for (const [, project] of faulty) await expect(run(project)).rejects.toThrow('radius');
});

test('the gallery has at least 40 examples, each with a subject, a description and a picture', () => {
  const examples = listExamples('content');
  const lacking = examples.filter((it) => !it.picture || !it.description || it.subject === 'Other');
  expect(
    lacking.map(({ slug }) => slug),
    'npm run pictures NAME takes a picture',
  ).toEqual([]);
  expect(examples.length).toBeGreaterThanOrEqual(40);
});

test("an author's example needs no subject or picture, and goes last", () => {
  const content = folderWith({
    'examples/a/main.ts': '',
    'examples/b/main.ts': '',
    'examples/b/project.json': '{ "subject": "Weather" }',
    'examples/b.png': '',
    'examples/c/main.ts': '',
    'examples/c/project.json': '{ "subject": "Time" }',
  });
  expect(listExamples(content).map((it) => [it.slug, it.subject, Boolean(it.picture)])).toEqual([
    ['c', 'Time', false],
    ['b', 'Weather', true],
    ['a', 'Other', false],
  ]);
});
