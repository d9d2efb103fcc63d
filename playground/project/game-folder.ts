// A Lua game's folder was made for the desktop engine, and holds much that is no part of the game.
import { isMediaFile } from '../../engine/assets/extras';
import { isFramework } from '../../engine/lua/modules';
import { shelfOf, usedFiles } from '../compiler/lua/used-files';
import { decodeText } from './folder';
import { checkSize, isLuaProject, isTextFile, LIMITS } from './project';
import type { FolderFile } from './read-folder';

const PROGRAM = /\.(exe|dll|pdb|lib|exp|ilk|so(\.\d+)*|dylib|[ao]|wasm|bat|cmd|ps1|sh|lnk)$/i;

export function isLuaFolder(paths: string[]): boolean {
  return isLuaProject({ files: Object.fromEntries(paths.map((path) => [path, ''])) });
}

/** The engine, its libraries, what starts it, and the copy of its framework. We run none of them. */
export function isDesktopOnly(path: string): boolean {
  return isFramework(path) || PROGRAM.test(path);
}

/**
 * Those of a folder's files that make the game: text, media, and any kind of file that its code
 * speaks of. If that is more than a project can hold, the least likely go first. Only text is read.
 */
export function gameFiles(folder: FolderFile[]): FolderFile[] {
  const byName = new Map(
    folder.filter(({ path }) => !isDesktopOnly(path)).map((file) => [file.path.normalize(), file]),
  );
  const scripts = new Map<string, string>();
  let sourceBytes = 0;
  // Each script that is reached must be kept, so a game is refused as soon as those pass a limit.
  const shelf = shelfOf([...byName.keys()], (name) => {
    const bytes = bytesIn(byName.get(name));
    checkSize({
      files: scripts.size + 1,
      sourceBytes: (sourceBytes += bytes.length),
      assetBytes: 0,
    });
    return scripts.set(name, decodeText(bytes) ?? '').get(name)!;
  });
  const used = new Set(usedFiles('main.lua', shelf));
  const isUsed = ({ path }: FolderFile): boolean => used.has(path.normalize());

  const endingOf = ({ path }: FolderFile): string =>
    path.slice(path.lastIndexOf('.')).toLowerCase();
  const code = [...scripts.values()].join().toLowerCase();
  const spokenOf = new Set(['.lua', ...(code.match(/\.\w+(?=['"])/g) ?? [])]);
  const isSpokenOf = (file: FolderFile): boolean => spokenOf.has(endingOf(file));

  const spare = [...byName.values()].filter((file) => !isUsed(file));
  const needed = folder.filter(isUsed);
  const usual = spare.filter(
    (file) => isSpokenOf(file) || isMediaFile(file.path) || isTextFile(file.path),
  );
  checkSize({ files: needed.length, sourceBytes, assetBytes: 0 });
  const kept = [...needed];
  if (fits([...needed, ...usual])) kept.push(...usual);
  else {
    const isScript = (file: FolderFile): number => Number(endingOf(file) === '.lua');
    const likely = usual
      .filter(isSpokenOf)
      .sort((a, b) => isScript(b) - isScript(a) || a.size - b.size);
    for (const file of likely) if (fits([...kept, file])) kept.push(file);
  }
  // Notes in another encoding are no reason to refuse the game.
  const isReadable = (file: FolderFile): boolean =>
    isUsed(file) || !isTextFile(file.path) || decodeText(bytesIn(file)) !== undefined;
  const chosen = new Set(kept);
  return folder.filter((file) => chosen.has(file) && isReadable(file));
}

/** Says which files of a folder did not join its project, first those that might be missed. */
export function leftOutNote(paths: string[]): string {
  const sorted = [...paths].sort((a, b) => Number(isDesktopOnly(a)) - Number(isDesktopOnly(b)));
  const [named, others] = [sorted.slice(0, 3).join(', '), paths.length - 3];
  const list = others > 0 ? `${named} and ${others} more` : named;
  return `Left out, as the game does not seem to need ${paths.length > 1 ? 'them' : 'it'} here: ${list}.`;
}

/** None for a file that is too large to be source, which is refused later if it is kept. */
function bytesIn(file: FolderFile | undefined): Uint8Array {
  return file && file.size <= LIMITS.sourceBytes ? file.read(LIMITS.sourceBytes) : new Uint8Array();
}

function fits(files: FolderFile[]): boolean {
  const bytesOf = (isText: boolean): number =>
    files.reduce((sum, { path, size }) => sum + (isTextFile(path) === isText ? size : 0), 0);
  return (
    files.length <= LIMITS.files &&
    bytesOf(true) <= LIMITS.sourceBytes &&
    bytesOf(false) <= LIMITS.assetBytes
  );
}
