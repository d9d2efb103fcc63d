import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import markdownIt from 'markdown-it';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { HeadlessRun } from '../../playground/headless/headless-run';
import { createProject } from '../../playground/project/project';
import { folderWith } from '../../playground/testing/folder';
import { starter } from '../../playground/workbench/starter';
import { filesIn } from '../build/files';

const examples = [...filesIn('docs'), ...filesIn('logs')]
  .flatMap((path) =>
    markdownIt()
      .parse(readFileSync(path, 'utf8'), {})
      .filter(({ info }) => info === 'ts run')
      .map(({ map, content }) => [`${path}:${map[0] + 1}`, content]),
  )
  .concat([["the playground's starter", starter.files['main.ts']]]);

test.each(examples)('%s runs 600 ticks and draws', async (_, code) => {
  const headless = await HeadlessRun.start(createProject({ files: { 'main.ts': code } }));
  headless.advance(600);
  expect(headless.run.simulation.frame().layers.some(({ values }) => values.length > 0)).toBe(true);
});

test('every example type-checks', () => {
  const files = Object.fromEntries(
    examples.map(([place, code]) => [`${place.replace(/\W/g, '-')}.ts`, code]),
  );
  const folder = folderWith(files);
  const { config } = ts.readConfigFile('content/tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, 'content');
  const program = ts.createProgram(
    [...Object.keys(files).map((name) => join(folder, name)), 'lib/engine/globals.d.ts'],
    options,
  );
  expect(
    ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost(options)),
  ).toBe('');
});
