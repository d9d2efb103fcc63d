import crc32 from 'crc-32';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';
import * as z from 'zod/mini';
import { checkProject, LIMITS, ProjectError, type Project } from './project';
import { settingsShape } from './settings';

// The format is described in docs/sharing.mdx. Links that exist must open for ever.
const PREFIX = '#v1.';
const CHECKSUM_BYTES = 4;
const NEWLINE = 10;
/** JSON spends at most six bytes on a byte of source; the rest is room for names and settings. */
const MAX_HEAD_BYTES = LIMITS.sourceBytes * 6 + 1024 * 1024;
/** Deflate expands at most about 1,000 times, so a slice this size overshoots a limit by little. */
const SLICE_BYTES = 4096;

const headSchema = z.object({
  ...settingsShape,
  files: z.record(z.string(), z.string()),
  assets: z.array(z.tuple([z.string(), z.int().check(z.gte(0))])),
});

/** A project's link, from the `#` on. */
export function encodeLink(project: Project): string {
  checkProject(project);
  const { title, seed, tuning, files } = project;
  const assets = Object.entries(project.assets);
  const sizes = assets.map(([name, bytes]) => [name, bytes.length]);
  const head = strToU8(`${JSON.stringify({ title, seed, tuning, files, assets: sizes })}\n`);
  const packed = deflateSync(concat([head, ...assets.map(([, bytes]) => bytes)]), { level: 9 });
  return PREFIX + fromUint8Array(concat([packed, checksum(packed)]), true);
}

/** Whether an address's `#…` part is meant as a project, be it whole or not. */
export function isProjectLink(fragment: string): boolean {
  return fragment.length > 1;
}

export function decodeLink(fragment: string): Project {
  const version = /^#v(\d+)\./.exec(fragment)?.[1];
  if (Number(version) > 1) {
    throw new ProjectError('This link is damaged, or was made by a newer version of the site.');
  }
  if (!fragment.startsWith(PREFIX)) throw damaged();
  const project = unpack(inflate(verified(fragment.slice(PREFIX.length))));
  checkProject(project);
  return project;
}

function damaged(): ProjectError {
  return new ProjectError(
    'This link is damaged: it was cut off or changed on the way. Ask for it again, and copy all of it.',
  );
}

function verified(text: string): Uint8Array {
  if (/[^\w-]/.test(text) || text.length % 4 === 1) throw damaged();
  const bytes = toUint8Array(text);
  const packed = bytes.subarray(0, -CHECKSUM_BYTES);
  // Encoding again also catches a change to the spare bits of the last character.
  if (fromUint8Array(concat([packed, checksum(packed)]), true) !== text) throw damaged();
  return packed;
}

function inflate(packed: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    try {
      stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    } catch {
      throw damaged();
    }
    if (size > MAX_HEAD_BYTES + LIMITS.assetBytes) {
      throw new ProjectError(
        'This link is too large: the limit is 2 MB of source and 25 MB of assets.',
      );
    }
  }
  return concat(chunks);
}

function unpack(data: Uint8Array): Project {
  const headEnd = data.indexOf(NEWLINE);
  if (headEnd < 0) throw damaged();
  const head = parseHead(data.subarray(0, headEnd));
  let at = headEnd + 1;
  const assets = head.assets.map(([name, size]) => [name, data.slice(at, (at += size))]);
  if (at !== data.length) throw damaged();
  return { ...head, assets: Object.fromEntries(assets) as Project['assets'] };
}

function parseHead(bytes: Uint8Array): z.infer<typeof headSchema> {
  try {
    return headSchema.parse(JSON.parse(strFromU8(bytes)));
  } catch {
    throw damaged();
  }
}

function checksum(bytes: Uint8Array): Uint8Array {
  const view = new DataView(new ArrayBuffer(CHECKSUM_BYTES));
  view.setInt32(0, crc32.buf(bytes));
  return new Uint8Array(view.buffer);
}

function concat(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
