import { zipSync, type ZippableFile } from 'fflate';
import { FolderError, isIgnored, isReplayFile } from './folder';
import { isDesktopOnly, isLuaFolder } from './game-folder';
import { ANY_MAIN_FILE, isTextFile, MAIN_FILES, ProjectError, type Project } from './project';
import { projectInFolder, type FolderFile, type ReplayReader } from './read-folder';
import { folderOf } from './write-folder';
import { zipEntries } from './zip-entries';

/** A zip of the project's folder. Any project will do, even one that is too large or has no main file. */
export function encodeZip(project: Project): Uint8Array {
  // Images and sounds gain little from deflating, and would hold up the page for seconds.
  const entries = [...folderOf(project)].map(([path, bytes]): [string, ZippableFile] => [
    path,
    [bytes, { level: isTextFile(path) || isReplayFile(path) ? 6 : 0 }],
  ]);
  return zipSync(Object.fromEntries(entries));
}

/** The project in a zip. Unless it has a title, it takes that of its top folder, or else `fileName`. */
export function decodeZip(
  bytes: Uint8Array,
  fileName: string,
  readReplay?: ReplayReader,
  onLeftOut?: (paths: string[]) => void,
): Project {
  const files = zipEntries(bytes)
    .filter(({ path }) => !/[/\\]$/.test(path))
    .map((entry) => ({ ...entry, path: tidyPath(entry.path) }))
    .filter(({ path }) => !isIgnored(path))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  // The desktop engine may stand beside a Lua game's folder.
  const luaTop = topFolder(files.filter(({ path }) => !isDesktopOnly(path)));
  const isLua = isLuaFolder(within(luaTop, files).map(({ path }) => path));
  const top = isLua ? luaTop : topFolder(files);
  const inside = within(top, files);
  checkMainIsOnTop(inside);
  const name = top.split('/').at(-2) ?? fileName.replace(/\.zip$/i, '');
  let leftOut = files.map(({ path }) => path).filter((path) => !path.startsWith(top));
  const project = projectInFolder(inside, name.normalize() || 'Untitled', readReplay, (paths) => {
    leftOut = leftOut.concat(paths);
  });
  if (leftOut.length > 0) onLeftOut?.(leftOut);
  return project;
}

function within(folder: string, files: FolderFile[]): FolderFile[] {
  return files
    .filter(({ path }) => path.startsWith(folder))
    .map((file) => ({ ...file, path: file.path.slice(folder.length) }));
}

function tidyPath(path: string): string {
  const parts = path.split(/[/\\]/);
  if (parts.includes('..')) throw new FolderError(path, "this path leads out of the zip's folder");
  return parts.filter((part) => part !== '' && part !== '.').join('/');
}

/** The folders that hold all of the files, with a slash after each. The files are in order. */
function topFolder(files: FolderFile[]): string {
  const [first = '', last = ''] = [files.at(0)?.path, files.at(-1)?.path];
  let shared = 0;
  while (shared < first.length && first[shared] === last[shared]) shared++;
  return first.slice(0, first.slice(0, shared).lastIndexOf('/') + 1);
}

function checkMainIsOnTop(files: FolderFile[]): void {
  const mains = files.filter(({ path }) => MAIN_FILES.includes(path.split('/').at(-1)!));
  if (mains.some(({ path }) => !path.includes('/'))) return;
  const advice = mains[0] ? ` Zip only the folder that holds ${mains[0].path.slice(0, 255)}.` : '';
  throw new ProjectError(`The zip has no ${ANY_MAIN_FILE} at its top.${advice}`);
}
