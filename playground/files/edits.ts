import { decodeText, isIgnored, isReplayFile, NOT_TEXT } from '../project/folder';
import { isDesktopOnly } from '../project/game-folder';
import {
  checkProject,
  checkSize,
  isLuaProject,
  isTextFile,
  ProjectError,
  type Project,
} from '../project/project';
import type { Replay } from '../replay/replay';
import { checkReplayFileSize, readReplayFile } from '../replay/replay-file';
import { allNames, kindOf, nameProblem } from './names';

/** What a file holds: text, bytes, or nothing if there is no such file. */
export type Content = string | Uint8Array | undefined;
export type Changes = [name: string, content: Content][];

/** A file from the reader's disk, with the path that it is to have in the project. */
export interface Upload {
  name: string;
  file: Blob;
}

const NEW_SHADER = `out vec4 color;

void main() {
  float wave = 0.85 + 0.15 * sin(v_position.y * 0.2 + u_time * 4.0);
  color = vec4(v_color.rgb * wave, v_color.a);
}
`;

export function contentOf({ files, assets }: Project, name: string): Content {
  return Object.hasOwn(files, name)
    ? files[name]
    : Object.hasOwn(assets, name)
      ? assets[name]
      : undefined;
}

/** What a new file starts with. */
export function startingText(name: string): string {
  return kindOf(name) === 'shader' ? NEW_SHADER : /\.json$/i.test(name) ? '{}\n' : '';
}

/** The project with files added, replaced and removed. It refuses to grow past a limit. */
export function withChanges(project: Project, changes: Changes): Project {
  const [files, assets] = [{ ...project.files }, { ...project.assets }];
  for (const [name, content] of changes) {
    if (typeof content === 'string') files[name] = content;
    else delete files[name];
    if (typeof content === 'object') assets[name] = content;
    else delete assets[name];
  }
  const result = { ...project, files, assets };
  if (changes.some(([, content]) => content !== undefined)) checkProject(result);
  return result;
}

/** The changes that take `changes` back. */
export function reverseOf(project: Project, changes: Changes): Changes {
  return changes.map(([name]) => [name, contentOf(project, name)]);
}

/**
 * Reads the files that can join a project, and says why each of the rest cannot. One with the name
 * of a file that is there replaces it.
 */
export async function readUploads(
  project: Project,
  uploads: Upload[],
): Promise<{ changes: Changes; refusals: string[] }> {
  const isClutter = (name: string): boolean =>
    isIgnored(name) || (isLuaProject(project) && isDesktopOnly(name));
  const wanted = uploads.filter(({ name }) => uploads.length === 1 || !isClutter(name));
  const changes: Changes = [];
  const refusals: string[] = [];
  checkSize({ files: wanted.length, sourceBytes: 0, assetBytes: 0 });
  for (const upload of wanted) {
    const name = upload.name.normalize();
    try {
      if (isReplayFile(name)) throw new ProjectError('To play a replay, add it without its folder');
      const others = allNames(project).filter((other) => other !== name);
      const problem = nameProblem(name, [...others, ...changes.map(([added]) => added)]);
      if (problem) throw new ProjectError(problem);
      const change: Changes[number] = [name, await readContent(name, upload.file)];
      withChanges(project, [...changes, change]);
      changes.push(change);
    } catch (error) {
      refusals.push(`${name} was not added: ${(error as Error).message.replace(/\.?$/, '.')}`);
    }
  }
  return { changes, refusals };
}

export async function readUploadedReplay([{ name, file }, other]: Upload[]): Promise<Replay> {
  if (other) throw new ProjectError(`A project has one, so choose ${name} or ${other.name}.`);
  checkReplayFileSize(name, file.size);
  return readReplayFile(name, new Uint8Array(await file.arrayBuffer()));
}

async function readContent(name: string, file: Blob): Promise<Content> {
  const isText = isTextFile(name);
  // Before it is read, since it may be a film.
  checkSize({ files: 1, sourceBytes: isText ? file.size : 0, assetBytes: isText ? 0 : file.size });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const content = isText ? decodeText(bytes) : bytes;
  if (content === undefined) throw new ProjectError(NOT_TEXT);
  return content;
}
