import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { packReplay, unpackReplay } from '../replay/pack-replay';
import { salvage, type OnReplayLost } from '../replay/salvage';
import { concat, inflateUpTo } from './bytes';
import { parseJson } from './parse-json';
import { checkProject, LIMITS, ProjectError, type Project } from './project';
import { CHECKSUM_BYTES, seal, unseal } from './seal';
import { aboutShape, settingsShape } from './settings';

// The format is described in docs/sharing.mdx. Links that exist must open for ever.
const PREFIX = '#v1.';
const NEWLINE = 10;
/** JSON spends at most six bytes on a byte of source; the rest is room for names and settings. */
const MAX_HEAD_BYTES = LIMITS.sourceBytes * 6 + 1024 * 1024;
const MAX_BYTES = MAX_HEAD_BYTES + LIMITS.assetBytes;

const headSchema = z.object({
  ...settingsShape,
  about: z.optional(z.object(aboutShape)),
  files: z.record(z.string(), z.string()),
  assets: z.array(z.tuple([z.string(), z.int().check(z.gte(0))])),
  /** How many bytes of replay follow the deflated data. Deflated along with code, it would be far longer. */
  replay: z.optional(z.int().check(z.gte(1))),
});

/** A project's link, from the `#` on. */
export function encodeLink(project: Project): string {
  return finish([deflateSync(concat(pack(project)), { level: 9 })], project);
}

/** The same without holding up the page, or nothing as soon as it would pass `most` characters. */
export async function encodeLinkWithin(
  project: Project,
  most: number,
): Promise<string | undefined> {
  const data = new Blob(pack(project) as BlobPart[]).stream();
  const reader = data.pipeThrough(new CompressionStream('deflate-raw')).getReader();
  const chunks: Uint8Array[] = [];
  let size = CHECKSUM_BYTES + (project.replay ? packReplay(project.replay).length : 0);
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (PREFIX.length + (size * 4) / 3 > most) return void reader.cancel();
  }
  return finish(chunks, project);
}

/** With `onReplayLost`, a replay that cannot be read is left out, and is no error. */
export function decodeLink(fragment: string, onReplayLost?: OnReplayLost): Project {
  const version = /^#v(\d+)\./.exec(fragment)?.[1];
  if (Number(version) > 1) {
    throw new ProjectError('This link is damaged, or was made by a newer version of the site.');
  }
  if (!fragment.startsWith(PREFIX)) throw damaged();
  const packed = unseal(fragment.slice(PREFIX.length));
  if (!packed) throw damaged();
  const { replay: size, ...project } = unpack(inflate(packed));
  checkProject(project);
  const replay = size && salvage(() => unpackReplay(packed.subarray(-size)), onReplayLost);
  return replay ? { ...project, replay } : project;
}

function pack(project: Project): Uint8Array[] {
  checkProject(project);
  const { title, seed, tuning, about, files } = project;
  const assets = Object.entries(project.assets);
  const sizes = assets.map(([name, bytes]) => [name, bytes.length]);
  const replay = project.replay && packReplay(project.replay).length;
  const head = JSON.stringify({ title, seed, tuning, about, files, assets: sizes, replay });
  return [strToU8(`${head}\n`), ...assets.map(([, bytes]) => bytes)];
}

function finish(deflated: Uint8Array[], { replay }: Project): string {
  return PREFIX + seal(concat(replay ? [...deflated, packReplay(replay)] : deflated));
}

function damaged(): ProjectError {
  return new ProjectError(
    'This link is damaged: it was cut off or changed on the way. Ask for it again, and copy all of it.',
  );
}

function inflate(packed: Uint8Array): Uint8Array {
  const data = inflateUpTo(packed, MAX_BYTES);
  if (!data) throw damaged();
  if (data.length <= MAX_BYTES) return data;
  throw new ProjectError(
    'This link is too large: the limit is 2 MB of source and 25 MB of assets.',
  );
}

function unpack(data: Uint8Array): Omit<Project, 'replay'> & { replay?: number } {
  const headEnd = data.indexOf(NEWLINE);
  if (headEnd < 0) throw damaged();
  const head = parseJson(strFromU8(data.subarray(0, headEnd)), headSchema, damaged);
  let at = headEnd + 1;
  const assets = head.assets.map(([name, size]) => [name, data.slice(at, (at += size))]);
  if (at !== data.length) throw damaged();
  return { ...head, assets: Object.fromEntries(assets) as Project['assets'] };
}
