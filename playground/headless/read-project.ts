import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import * as z from 'zod/mini';
import { compileFrom } from '../compiler/compile';
import { CompileError } from '../compiler/program';
import { isIgnored, SETTINGS_FILE } from '../project/folder';
import {
  checkProject,
  checkSize,
  createProject,
  isTextFile,
  MAIN_FILES,
  ProjectError,
  type Project,
} from '../project/project';
import { settingsShape } from '../project/settings';
import { namedFiles } from './named-files';
import { FileError, readJson, readText } from './text-file';

const controlSchema = z.strictObject({
  action: z.string(),
  keys: z.optional(z.string()),
  touch: z.optional(z.string()),
  gamepad: z.optional(z.string()),
});
const settingsSchema = z.partial(
  z.strictObject({
    ...settingsShape,
    description: z.string(),
    subject: z.string(),
    controls: z.array(controlSchema),
  }),
);

/** One thing that a player can do, and how it is done on each device, in words. */
export type GameControl = z.infer<typeof controlSchema>;

export interface LocalProject {
  project: Project;
  /** For a game's own page. */
  description?: string;
  controls?: GameControl[];
  /** The heading that an example stands under in the gallery. */
  subject?: string;
  /** Where one of the project's files is on disk. */
  pathOf: (file: string) => string;
}

/** Reads a project's folder, or a script together with the files that it imports or names. */
export function readProject(path: string): LocalProject {
  if (!existsSync(path)) throw new FileError(path, 'there is no such file or folder');
  try {
    const local = statSync(path).isDirectory() ? readFolder(path) : readScript(path);
    checkProject(local.project);
    return local;
  } catch (error) {
    throw error instanceof ProjectError ? new FileError(path, error.message) : error;
  }
}

function readFolder(folder: string): LocalProject {
  const pathOf = (file: string): string => join(folder, file);
  const files: Record<string, string> = {};
  const assets: Record<string, Uint8Array> = {};
  const size = { files: 0, sourceBytes: 0, assetBytes: 0 };
  for (const name of walk(folder)) {
    if (name === SETTINGS_FILE) continue;
    const path = pathOf(name);
    size.files++;
    size[isTextFile(name) ? 'sourceBytes' : 'assetBytes'] += statSync(path).size;
    checkSize(size);
    // macOS spells accents in file names as two characters, and an editor types them as one.
    if (isTextFile(name)) files[name.normalize()] = readText(path);
    else assets[name.normalize()] = new Uint8Array(readFileSync(path));
  }
  const settingsPath = pathOf(SETTINGS_FILE);
  const settings = existsSync(settingsPath) ? readJson(settingsPath, settingsSchema) : {};
  const project = createProject({ title: basename(resolve(folder)), ...settings, files, assets });
  const { description, controls, subject } = settings;
  return { project, description, controls, subject, pathOf };
}

function* walk(folder: string, prefix = ''): Generator<string> {
  const entries = readdirSync(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (isIgnored(entry.name)) continue;
    const path = join(folder, entry.name);
    if (entry.isSymbolicLink()) {
      throw new FileError(path, 'a project cannot hold a symbolic link. Copy the file in instead');
    }
    if (entry.isDirectory()) yield* walk(path, `${prefix}${entry.name}/`);
    else if (entry.isFile()) yield prefix + entry.name;
  }
}

function readScript(script: string): LocalProject {
  const extension = extname(script);
  if (!/^\.[jt]s$/.test(extension)) throw new FileError(script, 'a script must end in .ts or .js');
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
