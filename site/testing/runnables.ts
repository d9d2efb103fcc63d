import { dirname, join, relative } from 'node:path';
import { readProject } from '../../playground/headless/read-project';
import { MAIN_FILES, type Project } from '../../playground/project/project';
import { blankLua, starter } from '../../playground/workbench/starter';
import { filesIn } from '../build/files';
import { loadSettings } from '../build/settings';
import { runFencesIn } from '../examples/runnables';
import { fenceProject } from '../markdown/fence';
import { root } from './cli';

/** The figures that are written in a log of this repository, in order, each with its caption. */
export function figuresOf(log: string): (Project & { caption?: string })[] {
  return runFencesIn(join(root, log))
    .map((fence) => fenceProject(fence, join(root, 'content')))
    .filter(({ folder }) => !folder)
    .map(({ project, caption }) => ({ ...project, caption }));
}

/** Everything in a site's docs, logs and content that a reader can run, by where it is. */
export function everyProject(site = root): [place: string, project: Project][] {
  const { docs, logs, content } = loadSettings(site);
  const written = [...filesIn(docs), ...filesIn(logs)]
    .filter((path) => /\.(mdx?|markdown)$/i.test(path))
    .flatMap(runFencesIn)
    .map((fence) => ({ ...fence, ...fenceProject(fence, content) }))
    .filter(({ folder }) => !folder)
    .map(({ path, line, project }) => [`${relative(site, path)}:${line}`, project]);
  const folders = filesIn(content)
    .filter((path) => MAIN_FILES.includes(relative(dirname(path), path)))
    .map((path) => [relative(site, dirname(path)), readProject(dirname(path)).project]);
  const scenes = filesIn(join(site, 'site/scenes')).map((path) => [
    relative(site, path),
    readProject(path).project,
  ]);
  return [
    ...written,
    ...folders,
    ...scenes,
    ["the playground's new Lua project", blankLua],
    ["the playground's starter", starter],
  ];
}
