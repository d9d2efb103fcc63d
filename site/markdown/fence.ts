import { clipped } from '../../playground/clipped';
import { FileError } from '../../playground/headless/text-file';
import { createProject, type Project } from '../../playground/project/project';
import { nameOf } from '../build/files';
import { contentProject } from '../build/games';
import type { SiteSettings } from '../build/settings';
import { mask } from '../logs/mask/mask';
import { embedHtml } from './embed';
import { escapeHtml } from './escape';
import { withImports } from './fence-imports';
import { fenceOptions, wordsOf, type FenceOptions } from './fence-options';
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
  ['lua', 'lua'],
]);

/** A longer script reads better under its game than beside it. */
const MAX_LINES_BESIDE = 100;

/** A fenced block of Markdown or MDX as HTML: an embed if it is marked `run`, else highlighted code. */
export async function fenceHtml(fence: Fence, settings: FenceSettings): Promise<string> {
  if (!isRunFence(fence.info)) return highlight(fence.code, wordsOf(fence.info)[0]);
  const { project, folder, fold, caption } = fenceProject(fence, settings.content);
  const layout = fold ? 'folded' : folder ? sizeOf(project) : 'beside';
  const embed = await embedHtml(project, settings.base, { layout, id: fence.id });
  if (!caption) return embed;
  return `<figure class="figure">${embed}<figcaption>${escapeHtml(caption)}</figcaption></figure>`;
}

export function isRunFence(info: string): boolean {
  const [language, marker] = wordsOf(info.toLowerCase());
  return EXTENSIONS.has(language) && marker === 'run';
}

/** The anchor of a page's first, second or later embed, counting from 1. */
export const embedAnchor = (count: number): string => `run-${count}`;

/** A small single script is laid out like one that is written in the page. */
export function sizeOf({ files }: Project): 'wide' | 'beside' {
  const scripts = Object.keys(files).filter((name) => /\.([jt]s|lua)$/.test(name));
  const small = scripts.length === 1 && files[scripts[0]].split('\n').length <= MAX_LINES_BESIDE;
  return small ? 'beside' : 'wide';
}

/** What a run fence runs, and its options. `folder` is the folder of `content` that it names. */
export function fenceProject(
  fence: Fence,
  content: string,
): { project: Project; folder?: string } & Omit<FenceOptions, 'project'> {
  const refuse = (problem: string): never => {
    throw new FileError(fence.path, problem, fence.line);
  };
  const { project: folder, ...options } = fenceOptions(fence.info, refuse);
  if (folder === undefined) {
    const extension = EXTENSIONS.get(wordsOf(fence.info.toLowerCase())[0]);
    const files = withImports(`main.${extension}`, fence.code, content);
    return { project: createProject({ title: mask(nameOf(fence.path)), files }), ...options };
  }
  if (fence.code.trim() !== '')
    refuse('a fence with project= must be empty: its code would not run');
  const local =
    contentProject(content, folder) ??
    refuse(`the content folder has no project "${clipped(folder)}"`);
  return { project: local.project, folder, ...options };
}
