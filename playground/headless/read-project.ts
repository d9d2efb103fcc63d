import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { compileFrom } from '../compiler/compile';
import { tokensOf } from '../compiler/lua/tokens';
import { namesRequired, usedFiles } from '../compiler/lua/used-files';
import { CompileError } from '../compiler/program';
import { FolderError, isIgnored, SYMBOLIC_LINK } from '../project/folder';
import { isDesktopOnly, isLuaFolder } from '../project/game-folder';
import {
  checkProject,
  createProject,
  isTextFile,
  MAIN_FILES,
  ProjectError,
  type Project,
} from '../project/project';
import {
  onlyReplay,
  projectInFolder,
  type FolderFile,
  type ReplayReader,
} from '../project/read-folder';
import type { About } from '../project/settings';
import { decodeZip } from '../project/zip';
import { shelfIn } from './disk-shelf';
import { namedFiles } from './named-files';
import { FileError, readText } from './text-file';

export type { GameControl } from '../project/settings';

export interface LocalProject extends About {
  project: Project;
  /** Where one of the project's files is on disk. */
  pathOf: (file: string) => string;
  /** The name of the file that its replay came from. */
  replayFile?: string;
  /** The files of a Lua game's folder or zip that are no part of the project. */
  leftOut?: string[];
}

export interface ReadOptions {
  /** With `false`, replay files are not even read. */
  withReplay?: boolean;
}

/** Reads a project's folder or zip, or a script together with the files that it imports or names. */
export function readProject(path: string, { withReplay = true }: ReadOptions = {}): LocalProject {
  if (!existsSync(path)) throw new FileError(path, 'there is no such file or folder');
  let replayFile: string | undefined;
  const readReplay: ReplayReader = (files) => {
    if (!withReplay) return undefined;
    replayFile = files.at(0)?.path;
    return onlyReplay(files);
  };
  try {
    const readFile = /\.zip$/i.test(path) ? readZip : readScript;
    const local = statSync(path).isDirectory()
      ? readFolder(path, readReplay)
      : readFile(path, readReplay);
    checkProject(local.project);
    return { ...local, ...local.project.about, replayFile };
  } catch (error) {
    if (error instanceof FolderError) throw new FileError(join(path, error.file), error.problem);
    throw error instanceof ProjectError ? new FileError(path, error.message) : error;
  }
}

function readFolder(folder: string, readReplay: ReplayReader): LocalProject {
  const pathOf = (file: string): string => join(folder, file);
  const files = [...walk(folder, isLuaFolder(readdirSync(folder)))].map((path): FolderFile => ({
    path,
    size: statSync(pathOf(path)).size,
    read: () => new Uint8Array(readFileSync(pathOf(path))),
  }));
  let leftOut: string[] | undefined;
  const name = basename(resolve(folder));
  const project = projectInFolder(files, name, readReplay, (paths) => (leftOut = paths));
  return { project, pathOf, leftOut };
}

function readZip(zip: string, readReplay: ReplayReader): LocalProject {
  let leftOut: string[] | undefined;
  const bytes = readFileSync(zip);
  const project = decodeZip(bytes, basename(zip), readReplay, (paths) => (leftOut = paths));
  return { project, pathOf: (file) => join(zip, file), leftOut };
}

function* walk(folder: string, isLua: boolean, prefix = ''): Generator<string> {
  const entries = readdirSync(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (isIgnored(entry.name)) continue;
    const path = join(folder, entry.name);
    const name = prefix + entry.name;
    // Games often share one copy of the desktop engine and its framework.
    if (isLua && entry.isSymbolicLink() && (name === 'anchor' || isDesktopOnly(name))) continue;
    if (entry.isSymbolicLink()) throw new FileError(path, SYMBOLIC_LINK);
    if (entry.isDirectory()) yield* walk(path, isLua, `${name}/`);
    else if (entry.isFile()) yield name;
  }
}

function readScript(script: string): LocalProject {
  const extension = extname(script);
  if (extension.toLowerCase() === '.lua') return readLuaScript(script);
  if (!/^\.[jt]s$/.test(extension))
    throw new FileError(script, 'a script must end in .ts, .js or .lua');
  const entry = basename(script);
  const beside = (file: string): string => join(dirname(script), file);
  const { files, imported } = withImports(entry, beside);
  const title = basename(script, extension);
  const assets: Record<string, Uint8Array> = {};
  for (const name of namedFiles(Object.values(files), dirname(script))) {
    if (isTextFile(name)) files[name] = readText(beside(name));
    else assets[name] = new Uint8Array(readFileSync(beside(name)));
  }
  if (MAIN_FILES.includes(entry))
    return { project: createProject({ title, files, assets }), pathOf: beside };

  const clash = MAIN_FILES.find((name) => name in files);
  if (clash) throw new FileError(script, `it cannot be the main file while it imports ${clash}`);
  if (imported) {
    // Other files know it by its name, so it keeps that.
    files['main.ts'] = `export * from ${JSON.stringify(`./${entry}`)};\n`;
    return { project: createProject({ title, files, assets }), pathOf: beside };
  }
  const main = `main${extension}`;
  const { [entry]: code, ...others } = files;
  return {
    project: createProject({ title, assets, files: { [main]: code, ...others } }),
    pathOf: (file) => beside(file === main ? entry : file),
  };
}

function readLuaScript(script: string): LocalProject {
  const entry = basename(script);
  const beside = (file: string): string => join(dirname(script), file);
  const shelf = shelfIn(dirname(script));
  // A main.lua beside it is another game's, whatever a guess at a computed name makes of it.
  const find = (name: string): string | undefined =>
    name.toLowerCase() === 'main.lua' ? undefined : shelf.find(name);
  const [files, assets]: [Record<string, string>, Record<string, Uint8Array>] = [{}, {}];
  for (const name of usedFiles(entry, { ...shelf, find })) {
    if (name === entry) files['main.lua'] = readText(script);
    else if (MAIN_FILES.includes(name)) continue;
    else if (isTextFile(name)) files[name.normalize()] = readText(beside(name));
    else assets[name.normalize()] = new Uint8Array(readFileSync(beside(name)));
  }
  const requiresMain = (code: string): boolean => namesRequired(tokensOf(code)).includes('main');
  if (entry !== 'main.lua' && requiresMain(files['main.lua']))
    throw new FileError(script, 'it cannot be the main file while it requires main.lua');
  return {
    project: createProject({ title: basename(script, extname(script)), files, assets }),
    pathOf: (file) => beside(file === 'main.lua' ? entry : file),
  };
}

/** A script and all that it imports, and whether any of those imports it in turn. */
function withImports(
  entry: string,
  pathOf: (file: string) => string,
): { files: Record<string, string>; imported: boolean } {
  const files: Record<string, string> = {};
  let readsOfEntry = 0;
  try {
    compileFrom(entry, (file) => {
      if (file === entry) readsOfEntry++;
      const found = statSync(pathOf(file), { throwIfNoEntry: false })?.isFile();
      return found ? (files[file] ??= readText(pathOf(file))) : undefined;
    });
  } catch (error) {
    // Code with a mistake in it is still a project, and running it reports the mistake.
    if (!(error instanceof CompileError)) throw error;
  }
  return { files, imported: readsOfEntry > 1 };
}
