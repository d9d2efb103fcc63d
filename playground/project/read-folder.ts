import * as z from 'zod/mini';
import type { Replay } from '../replay/replay';
import { checkReplayFileSize, MAX_REPLAY_FILE_BYTES, readReplayFile } from '../replay/replay-file';
import {
  decodeExactly,
  decodeText,
  EXPORT_MARK,
  FolderError,
  isExport,
  isReplayFile,
  NOT_TEXT,
  SETTINGS_FILE,
} from './folder';
import { gameFiles, isLuaFolder } from './game-folder';
import { parseJson } from './parse-json';
import {
  checkProject,
  checkSize,
  createProject,
  isTextFile,
  LIMITS,
  type Project,
} from './project';
import { aboutShape, settingsShape } from './settings';

/** JSON spends at most this many bytes on a byte of text. */
const ESCAPE_BYTES = 6;

const verbatimSchema = z.strictObject({
  /** `escaped` is text as a JSON string, for text that UTF-8 cannot hold. */
  as: z.enum(['text', 'escaped', 'bytes']),
  name: z.optional(z.string()),
});
const settingsSchema = z.partial(
  z.strictObject({
    ...settingsShape,
    ...aboutShape,
    verbatim: z.record(z.string(), verbatimSchema),
  }),
);

/** How to read a file that its path and the usual tidying would not give back as it was. */
export type Verbatim = z.infer<typeof verbatimSchema>;

export interface FolderFile {
  /** From the folder, with slashes. */
  path: string;
  /** What the disk or zip says, which may be untrue. */
  size: number;
  /** It may stop early once it has more than `most` bytes. */
  read(most: number): Uint8Array;
}

/** Makes a project's replay of the `.replay` files at the top of its folder. */
export type ReplayReader = (files: FolderFile[]) => Replay | undefined;

/** The project that a folder's files make, once those that `isIgnored` are left out. */
export function projectInFolder(
  folder: FolderFile[],
  folderName: string,
  readReplay: ReplayReader = onlyReplay,
  onLeftOut?: (paths: string[]) => void,
): Project {
  const settingsFile = folder.find(({ path }) => path === SETTINGS_FILE);
  const { title = folderName, seed, tuning, verbatim, ...about } = readSettings(settingsFile);
  const rules = new Map(Object.entries(verbatim ?? {}));
  const isReplay = ({ path }: FolderFile): boolean =>
    isReplayFile(path) && !rules.has(path.normalize());
  const members = membersOf(folder);
  const kept = new Set([settingsFile, ...members]);
  const leftOut = folder.filter((file) => !kept.has(file) && !isReplay(file));
  if (leftOut.length > 0) onLeftOut?.(leftOut.map(({ path }) => path));
  const size = { files: members.length, sourceBytes: 0, assetBytes: 0 };
  checkSize(size);

  const contents = new Map<string, string | Uint8Array>();
  for (const file of members) {
    // macOS spells accents in file names as two characters, and an editor types them as one.
    const path = file.path.normalize();
    const rule = rules.get(path);
    if (!rule && /\.html?$/i.test(path) && isExport(file.read(EXPORT_MARK.length))) continue;
    const name = rule?.name ?? path;
    if (contents.has(name) || path === SETTINGS_FILE) {
      throw new FolderError(name, 'two files have this name. Rename one');
    }
    contents.set(name, readMember(file, rule, size));
  }
  const ofType = <Content>(type: string): Record<string, Content> =>
    Object.fromEntries([...contents].filter(([, content]) => typeof content === type) as []);
  const project = createProject({
    ...{ title, seed, tuning, files: ofType<string>('string'), assets: ofType('object') },
    about: Object.keys(about).length > 0 ? about : undefined,
    // Those further down are the project's tests, and no part of it.
    replay: readReplay(folder.filter((file) => isReplay(file) && !file.path.includes('/'))),
  });
  checkProject(project);
  return project;
}

/** The files of a folder that become its project's files and assets. Only text is read. */
export function membersOf(folder: FolderFile[]): FolderFile[] {
  const settingsFile = folder.find(({ path }) => path === SETTINGS_FILE);
  const { verbatim = {} } = readSettings(settingsFile);
  const isListed = ({ path }: FolderFile): boolean => Object.hasOwn(verbatim, path.normalize());
  const all = folder.filter(
    (file) => file !== settingsFile && (isListed(file) || !isReplayFile(file.path)),
  );
  if (!isLuaFolder(all.map(({ path }) => path))) return all;
  const ofGame = new Set(
    gameFiles(all.filter((file) => !isListed(file) || file.path.endsWith('.lua'))),
  );
  return all.filter((file) => ofGame.has(file) || isListed(file));
}

export function onlyReplay([file, other]: FolderFile[]): Replay | undefined {
  if (!file) return undefined;
  if (other) {
    const problem = `a project has one replay, and ${file.path.slice(0, 255)} is another`;
    throw new FolderError(other.path, `${problem}. Move one into a subfolder`);
  }
  checkReplayFileSize(file.path, file.size);
  return readReplayFile(file.path, file.read(MAX_REPLAY_FILE_BYTES));
}

function readSettings(file: FolderFile | undefined): z.infer<typeof settingsSchema> {
  if (!file) return {};
  const bytes = readCounted(file, 'sourceBytes', { files: 0, sourceBytes: 0, assetBytes: 0 });
  return parseFile(file, bytes, settingsSchema);
}

function readMember(
  file: FolderFile,
  rule: Verbatim | undefined,
  size: typeof LIMITS,
): string | Uint8Array {
  if (rule?.as === 'escaped') {
    return parseFile(file, readCounted(file, 'sourceBytes', size, ESCAPE_BYTES), z.string());
  }
  const isText = rule ? rule.as === 'text' : isTextFile(file.path);
  if (!isText) return readCounted(file, 'assetBytes', size);
  return textOf(file, readCounted(file, 'sourceBytes', size), rule ? decodeExactly : decodeText);
}

/** Adds a file to `size`. A limit is checked before reading, and again with what was really there. */
function readCounted(
  file: FolderFile,
  kind: 'sourceBytes' | 'assetBytes',
  size: typeof LIMITS,
  bytesPerUnit = 1,
): Uint8Array {
  checkSize({ ...size, [kind]: size[kind] + file.size / bytesPerUnit });
  const bytes = file.read(Math.ceil((LIMITS[kind] - size[kind]) * bytesPerUnit));
  size[kind] += bytes.length / bytesPerUnit;
  checkSize(size);
  return bytes;
}

function parseFile<Schema extends z.ZodMiniType>(
  file: FolderFile,
  bytes: Uint8Array,
  schema: Schema,
): z.infer<Schema> {
  const text = textOf(file, bytes, decodeText);
  return parseJson(text, schema, (problem) => new FolderError(file.path, problem));
}

function textOf(file: FolderFile, bytes: Uint8Array, decode: typeof decodeText): string {
  const text = decode(bytes);
  if (text === undefined) throw new FolderError(file.path, NOT_TEXT);
  return text;
}
