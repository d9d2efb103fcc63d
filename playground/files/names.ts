import { FONT_FILE, IMAGE_FILE, SOUND_FILE } from '../../engine/assets/extras';
import { isIgnored, SETTINGS_FILE } from '../project/folder';
import {
  ANY_MAIN_FILE,
  isFileName,
  isTextFile,
  MAIN_FILES,
  mainFile,
  type Project,
} from '../project/project';

export type FileKind = 'script' | 'shader' | 'text' | 'image' | 'sound' | 'font' | 'other';
type Contents = Pick<Project, 'files' | 'assets'>;

export function kindOf(name: string): FileKind {
  if (/\.([jt]s|lua)$/i.test(name)) return 'script';
  if (/\.(glsl|frag)$/i.test(name)) return 'shader';
  if (IMAGE_FILE.test(name)) return 'image';
  if (SOUND_FILE.test(name)) return 'sound';
  if (FONT_FILE.test(name)) return 'font';
  return isTextFile(name) ? 'text' : 'other';
}

export const allNames = ({ files, assets }: Contents): string[] => [
  ...Object.keys(files),
  ...Object.keys(assets),
];

export const extensionOf = (name: string): string => /\.[^./]+$/.exec(name)?.[0] ?? '';

/** A name as it was typed, made a path. Without an ending it gets `usualExtension`. */
export function tidyName(typed: string, usualExtension: string): string {
  const parts = typed.normalize().split(/[\\/]/);
  const name = parts
    .map((part) => part.trim())
    .filter((part) => part !== '' && part !== '.')
    .join('/');
  return name === '' || extensionOf(name) ? name : name + usualExtension;
}

/** Why a file cannot have this name beside `others`, in any folder or zip that the project goes to. */
export function nameProblem(name: string, others: string[]): string | undefined {
  if (name === '') return 'A file needs a name.';
  if (!isFileName(name)) return 'That is not a usable file name.';
  if (/[<>:"|?*]/.test(name)) return 'A file name cannot hold < > : " | ? or *.';
  if (name.toLowerCase() === SETTINGS_FILE)
    return `${SETTINGS_FILE} is kept for the title, seed and sliders.`;
  if (/\.([jt]s|json|lua)$/i.test(name) && !/\.([jt]s|json|lua)$/.test(name))
    return `To be imported or required, it must end in lower case: ${extensionOf(name).toLowerCase()}.`;
  if (isIgnored(name)) return 'Hidden files and tests are not part of a project.';
  // Windows and macOS would take two names that differ in case for one.
  const path = `${name.toLowerCase()}/`;
  const clash = others.find((other) => {
    const otherPath = `${other.toLowerCase()}/`;
    return otherPath.startsWith(path) || path.startsWith(otherPath);
  });
  if (clash !== undefined) return `The project already has ${clash}.`;
  const main = MAIN_FILES.find((each) => others.includes(each));
  if (main && MAIN_FILES.includes(name)) return `The project already starts from ${main}.`;
}

export function newFileProblem(project: Contents, name: string): string | undefined {
  const problem = nameProblem(name, allNames(project));
  if (problem || isTextFile(name)) return problem;
  return 'End it in .ts, .js, .lua, .json, .frag, .glsl, .txt, .csv or .md. Other files are uploaded.';
}

export function renameProblem(project: Contents, from: string, to: string): string | undefined {
  if (from === mainFile(project) && !MAIN_FILES.includes(to))
    return `The game starts from this file, so it is ${ANY_MAIN_FILE}.`;
  const others = allNames(project).filter((name) => name !== from);
  const problem = nameProblem(to, others);
  if (problem || isTextFile(from) === isTextFile(to)) return problem;
  return `Text and other files cannot turn into each other. Keep the ending ${extensionOf(from)}.`;
}
