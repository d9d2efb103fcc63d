import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { readProject, type LocalProject } from '../../playground/headless/read-project';
import { FileError } from '../../playground/headless/text-file';
import { createProject, type Project } from '../../playground/project/project';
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
  /** The anchor of its embed, if it makes one. */
  id?: string;
}

export type FenceSettings = Pick<SiteSettings, 'base' | 'content'>;

const EXTENSIONS = new Map([
  ['ts', 'ts'],
  ['typescript', 'ts'],
  ['js', 'js'],
  ['javascript', 'js'],
]);

/** A longer script reads better under its game than beside it. */
const MAX_LINES_BESIDE = 100;

/** A fenced block of Markdown or MDX as HTML: an embed if it is marked `run`, else highlighted code. */
export async function fenceHtml(fence: Fence, settings: FenceSettings): Promise<string> {
  if (!isRunFence(fence.info)) return highlight(fence.code, wordsOf(fence.info)[0]);
  const { project, folder } = fenceProject(fence, settings.content);
  return embedHtml(project, settings.base, folder ? sizeOf(project) : 'beside', fence.id);
}

export function isRunFence(info: string): boolean {
  const [language, marker] = wordsOf(info.toLowerCase());
  return EXTENSIONS.has(language) && marker === 'run';
}

/** The anchor of a page's first, second or later embed, counting from 1. */
export const embedAnchor = (count: number): string => `run-${count}`;

/** A small single script is laid out like one that is written in the page. */
export function sizeOf({ files }: Project): 'wide' | 'beside' {
  const scripts = Object.keys(files).filter((name) => /\.[jt]s$/.test(name));
  const small = scripts.length === 1 && files[scripts[0]].split('\n').length <= MAX_LINES_BESIDE;
  return small ? 'beside' : 'wide';
}

/** What a run fence runs, and the folder of `content` that it names, if it does. */
export function fenceProject(fence: Fence, content: string): { project: Project; folder?: string } {
  const [language, , ...options] = wordsOf(fence.info);
  const extension = EXTENSIONS.get(language.toLowerCase());
  const refuse = (problem: string): never => {
    throw new FileError(fence.path, problem, fence.line);
  };
  const unknown = options.find((option) => !option.startsWith('project='));
  if (unknown) refuse(`a run fence has no option "${unknown}". Its one option is project=FOLDER`);
  if (options.length === 0) {
    const title = nameOf(fence.path);
    return { project: createProject({ title, files: { [`main.${extension}`]: fence.code } }) };
  }
  if (fence.code.trim() !== '')
    refuse('a fence with project= must be empty: its code would not run');
  const name = options[0].slice('project='.length).replaceAll('"', '');
  const local =
    contentProject(content, name) ?? refuse(`the content folder has no project "${name}"`);
  return { project: local.project, folder: name };
}

function wordsOf(info: string): string[] {
  return info.match(/(?:[^\s"]|"[^"]*")+/g) ?? [''];
}

/** The project in a folder of `content`, and never one outside it. */
export function contentProject(content: string, name: string): LocalProject | undefined {
  const folder = resolve(content, name);
  return isInside(content, folder) && statSync(folder).isDirectory()
    ? readProject(folder)
    : undefined;
}
