import type { TuningValues } from '../../engine/ui/panel';
import type { Replay } from '../replay/replay';
import type { About } from './settings';

/** A game, as an embed, a link and a folder all hold it. Names are paths such as `maps/cave.ts`. */
export interface Project {
  title: string;
  /** Text: scripts, data and shaders. */
  files: Readonly<Record<string, string>>;
  /** Everything else: images, sounds and fonts. */
  assets: Readonly<Record<string, Uint8Array>>;
  seed: number;
  /** The controls that stand somewhere other than where the script puts them. */
  tuning: TuningValues;
  /** What its `project.json` says of it for a site's pages. A run never reads this. */
  about?: About;
  /** A run that the player shows until the reader takes over. */
  replay?: Replay;
}

/** Something is wrong with a project or its link. The message is written for the reader. */
export class ProjectError extends Error {}

const MEGABYTE = 1024 * 1024;
export const LIMITS = { files: 200, sourceBytes: 2 * MEGABYTE, assetBytes: 25 * MEGABYTE };
export const DEFAULT_SEED = 1;
export const MAIN_FILES = ['main.ts', 'main.js', 'main.lua'];
/** Those, as a message lists them. */
export const ANY_MAIN_FILE = 'main.ts, main.js or main.lua';

export function createProject(values: Pick<Project, 'files'> & Partial<Project>): Project {
  const { title = 'Untitled', files, assets = {}, seed = DEFAULT_SEED, tuning = {} } = values;
  const { about, replay } = values;
  return { title, files, assets, seed, tuning, ...(about && { about }), ...(replay && { replay }) };
}

export function mainFile({ files }: Pick<Project, 'files'>): string {
  const main = MAIN_FILES.find((name) => Object.hasOwn(files, name));
  if (!main) throw new ProjectError(`The project has no ${ANY_MAIN_FILE}.`);
  return main;
}

export function isLuaProject({ files }: Pick<Project, 'files'>): boolean {
  return MAIN_FILES.find((name) => Object.hasOwn(files, name)) === 'main.lua';
}

/** The names of the text files: the main one, then the rest in order. */
export function fileNames(project: Pick<Project, 'files'>): string[] {
  const main = mainFile(project);
  const others = Object.keys(project.files).filter((name) => name !== main);
  const inFolder = (name: string): number => Number(name.includes('/'));
  return [main, ...others.sort().sort((a, b) => inFolder(a) - inFolder(b))];
}

export function isTextFile(name: string): boolean {
  return /\.(ts|js|json|lua|glsl|frag|vert|md|txt|csv)$/i.test(name);
}

export function checkProject(project: Project): void {
  const names = [...Object.keys(project.files), ...Object.keys(project.assets)];
  const encoder = new TextEncoder();
  checkSize({
    files: names.length,
    sourceBytes: totalLength(Object.values(project.files).map((text) => encoder.encode(text))),
    assetBytes: totalLength(Object.values(project.assets)),
  });
  const bad = names.find((name) => !isFileName(name));
  if (bad !== undefined) throw new ProjectError(`"${bad.slice(0, 80)}" is not a usable file name.`);
  mainFile(project);
}

export function checkSize(size: typeof LIMITS): void {
  const refuse = (limit: string): never => {
    throw new ProjectError(`The project is too large: the limit is ${limit}.`);
  };
  if (size.files > LIMITS.files) refuse(`${LIMITS.files} files`);
  if (size.sourceBytes > LIMITS.sourceBytes)
    refuse(`${LIMITS.sourceBytes / MEGABYTE} MB of source`);
  if (size.assetBytes > LIMITS.assetBytes) refuse(`${LIMITS.assetBytes / MEGABYTE} MB of assets`);
}

export function isFileName(name: string): boolean {
  const reserved = ['', '.', '..', '__proto__'];
  const climbs = name.split('/').some((part) => reserved.includes(part));
  return name.length <= 255 && !climbs && !/[\\\p{Cc}\p{Cs}]/u.test(name);
}

export function totalLength(parts: readonly { length: number }[]): number {
  return parts.reduce((total, { length }) => total + length, 0);
}
