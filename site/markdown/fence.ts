import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { readProject, type LocalProject } from '../../playground/headless/read-project';
import { FileError } from '../../playground/headless/text-file';
import { createProject } from '../../playground/project/project';
import { isInside, nameOf } from '../build/files';
import type { SiteSettings } from '../build/settings';
import { embedHtml } from './embed';
import { highlight } from './highlight';

export interface Fence {
  /** What follows the opening backticks, such as `ts run`. */
  info: string;
  code: string;
  /** The file and line where it stands, for errors. */
  path: string;
  line?: number;
}

export type FenceSettings = Pick<SiteSettings, 'base' | 'content'>;

const EXTENSIONS = new Map([
  ['ts', 'ts'],
  ['typescript', 'ts'],
  ['js', 'js'],
  ['javascript', 'js'],
]);

/** A fenced block of Markdown or MDX as HTML: an embed if it is marked `run`, else highlighted code. */
export async function fenceHtml(fence: Fence, settings: FenceSettings): Promise<string> {
  const [language, marker, ...options] = fence.info.match(/(?:[^\s"]|"[^"]*")+/g) ?? [''];
  const extension = EXTENSIONS.get(language.toLowerCase());
  if (!extension || marker?.toLowerCase() !== 'run') return highlight(fence.code, language);

  const refuse = (problem: string): never => {
    throw new FileError(fence.path, problem, fence.line);
  };
  const unknown = options.find((option) => !option.startsWith('project='));
  if (unknown) refuse(`a run fence has no option "${unknown}". Its one option is project=FOLDER`);
  if (options.length === 0) {
    const title = nameOf(fence.path);
    const project = createProject({ title, files: { [`main.${extension}`]: fence.code } });
    return embedHtml(project, settings.base, 'beside');
  }
  if (fence.code.trim() !== '')
    refuse('a fence with project= must be empty: its code would not run');
  const name = options[0].slice('project='.length).replaceAll('"', '');
  const local =
    contentProject(settings.content, name) ?? refuse(`the content folder has no project "${name}"`);
  return embedHtml(local.project, settings.base, 'wide');
}

/** The project in a folder of `content`, and never one outside it. */
export function contentProject(content: string, name: string): LocalProject | undefined {
  const folder = resolve(content, name);
  return isInside(content, folder) && statSync(folder).isDirectory()
    ? readProject(folder)
    : undefined;
}
