import { isMediaFile } from '../../engine/assets/extras';
import { writeReplayFile } from '../replay/replay-file';
import {
  decodeExactly,
  decodeText,
  isExport,
  isIgnored,
  isReplayFile,
  REPLAY_FILE,
  SETTINGS_FILE,
} from './folder';
import { isDesktopOnly } from './game-folder';
import { isFileName, isLuaProject, isTextFile, MAIN_FILES, type Project } from './project';
import type { Verbatim } from './read-folder';

/** What Windows refuses in a path, or takes for a device. */
const NOT_ON_WINDOWS = /[<>:"|?*]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i;

const encoder = new TextEncoder();

/**
 * A project's files by path, as any system can hold them and `projectInFolder` gives them back.
 * It checks nothing, so that a project that is broken or too large can still be rescued.
 */
export function folderOf(project: Project): Map<string, Uint8Array> {
  const { title, about, seed, tuning, replay } = project;
  const isMain = ([name]: [string, unknown]): number => Number(MAIN_FILES.includes(name));
  const members = [...Object.entries(project.files), ...Object.entries(project.assets)];
  // Of two names that clash, the first keeps its own.
  members.sort((a, b) => isMain(b) - isMain(a));

  // A Lua game's folder is read without these, unless they are listed.
  const isClutter = (path: string): boolean =>
    isLuaProject(project) && (isDesktopOnly(path) || !(isTextFile(path) || isMediaFile(path)));

  const folder = new Map<string, Uint8Array>();
  if (replay) folder.set(REPLAY_FILE, encoder.encode(writeReplayFile(replay)));
  const rules: [string, Verbatim][] = [];
  for (const [name, content] of members) {
    const path = pathFor(name, [SETTINGS_FILE, ...folder.keys()]);
    const { bytes, as, usual } = store(path, content);
    folder.set(path, bytes);
    if (path !== name) rules.push([path, { as, name }]);
    else if (!usual || isReplayFile(path) || isClutter(path)) rules.push([path, { as }]);
  }
  const verbatim = rules.length > 0 ? Object.fromEntries(rules) : undefined;
  const settings = JSON.stringify({ title, ...about, seed, tuning, verbatim }, null, 2);
  return folder.set(SETTINGS_FILE, encoder.encode(`${settings}\n`));
}

/** A file's bytes, and whether reading them in the usual way gives it back. */
function store(
  path: string,
  content: string | Uint8Array,
): { bytes: Uint8Array; as: Verbatim['as']; usual: boolean } {
  if (typeof content !== 'string') {
    return { bytes: content, as: 'bytes', usual: !isTextFile(path) && !isExport(content) };
  }
  const bytes = encoder.encode(content);
  if (decodeExactly(bytes) !== content) {
    return { bytes: encoder.encode(JSON.stringify(content)), as: 'escaped', usual: false };
  }
  return { bytes, as: 'text', usual: isTextFile(path) && decodeText(bytes) === content };
}

/** A file's own name, or a stand-in where that would be left out, refused or written over. */
function pathFor(name: string, taken: string[]): string {
  const isFree = (path: string): boolean => !taken.some((other) => clash(path, other));
  const isPlain = isFileName(name) && name === name.normalize() && !NOT_ON_WINDOWS.test(name);
  if (isPlain && !isIgnored(name) && isFree(name)) return name;
  const hint = name.slice(-60).replace(/[^\w.-]|\.(?!\w+$)/g, '_');
  for (let count = 1; ; count++) {
    const path = `renamed-${count}_${hint}`;
    if (isFree(path)) return path;
  }
}

/** Whether a disk that ignores case would change or lose one of two paths. */
function clash(a: string, b: string): boolean {
  const [first, second] = [a.split('/'), b.split('/')];
  const fork = first.findIndex((part, depth) => part !== second[depth]);
  if (fork < 0 || fork === second.length) return true;
  return first[fork].toUpperCase() === second[fork].toUpperCase();
}
