import { isIgnored, isReplayFile } from '../project/folder';
import { isDesktopOnly } from '../project/game-folder';
import { checkSize, isTextFile, LIMITS, MAIN_FILES, type Project } from '../project/project';
import { membersOf, projectInFolder, type FolderFile } from '../project/read-folder';
import { MAX_REPLAY_FILE_BYTES } from '../replay/replay-file';
import type { Upload } from './edits';

export interface DroppedFolder {
  name: string;
  /** With paths from the folder. */
  uploads: Upload[];
}

/**
 * The project that some uploads are, if they are one: a single folder with a main file at its top,
 * or loose files whose main file is not in the language of the project that is open.
 */
export function folderAmong(uploads: Upload[], openIsLua?: boolean): DroppedFolder | undefined {
  const top = uploads.at(0)?.name.replace(/(?<=\/).*/, '') ?? '';
  const isFolder = top.endsWith('/') && uploads.every(({ name }) => name.startsWith(top));
  const inside = uploads
    .map(({ name, file }) => ({ name: isFolder ? name.slice(top.length) : name, file }))
    .filter(({ name }) => !isIgnored(name));
  const main = MAIN_FILES.find((each) => inside.some(({ name }) => name === each));
  if (!main) return undefined;
  if (isFolder) return { name: top.slice(0, -1).normalize(), uploads: inside };
  return openIsLua === (main === 'main.lua') ? undefined : { name: 'Untitled', uploads: inside };
}

/** Reads it as its zip would be read. A file that is left out, or too large, stays on the disk. */
export async function readDroppedFolder(
  { name, uploads }: DroppedFolder,
  onLeftOut?: (paths: string[]) => void,
): Promise<Project> {
  const blobs = new Map(uploads.map((upload) => [upload.name, upload.file]));
  const loaded = new Map<string, Uint8Array>();
  const folder = [...blobs.keys()].sort().map((path): FolderFile => ({
    path,
    size: blobs.get(path)!.size,
    read: () => loaded.get(path) ?? new Uint8Array(),
  }));
  const load = async (files: FolderFile[], most: number): Promise<void> => {
    for (const { path, size } of files) {
      if (size <= most && !loaded.has(path))
        loaded.set(path, new Uint8Array(await blobs.get(path)!.arrayBuffer()));
    }
  };
  // The text tells which of the rest belong.
  const texts = folder.filter(({ path }) => isTextFile(path) && !isDesktopOnly(path));
  await load(texts, LIMITS.sourceBytes);
  const members = membersOf(folder);
  const assets = members.filter(({ path }) => !isTextFile(path));
  const assetBytes = assets.reduce((sum, { size }) => sum + size, 0);
  checkSize({ files: members.length, sourceBytes: 0, assetBytes });
  await load(members, LIMITS.assetBytes);
  const replays = folder.filter(({ path }) => isReplayFile(path) && !path.includes('/'));
  await load(replays.slice(0, 1), MAX_REPLAY_FILE_BYTES);
  return projectInFolder(folder, name, undefined, onLeftOut);
}
