// A zip's directory, as PKWARE's APPNOTE lays it out. fflate's own reader checks neither sizes nor
// checksums, and does not tell of encryption or symbolic links.
import crc32 from 'crc-32';
import { inflateUpTo } from './bytes';
import { decodeExactly, FolderError, SYMBOLIC_LINK } from './folder';
import { ProjectError } from './project';
import type { FolderFile } from './read-folder';

const SIGNATURE = { local: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, locator: 0x07064b50 };
const EXTRA = { zip64: 0x0001, unicodePath: 0x7075 };
const METHOD = { stored: 0, deflated: 8 };
/** A field with this value is too small, and the zip64 extra has the real one. */
const OVERFLOWED = 0xffffffff;
/** Some tools turn backslashes round in one copy of a name only. */
const SLASHES = [0x2f, 0x5c];
const END_BYTES = 22;
const MAX_COMMENT_BYTES = 0xffff;

/**
 * The upper half of code page 850, in which Windows writes names in western Europe and Latin America.
 * It has the accented letters of the format's own code page, 437, in the same places.
 */
const LEGACY_LETTERS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

/** Everything in a zip, folders too. Nothing is inflated until it is read. */
export function zipEntries(zip: Uint8Array): FolderFile[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const { start, end, count } = unlessCutShort(() => findDirectory(view));
  const entries: FolderFile[] = [];
  for (let at = start; at < end;) {
    const { entry, next } = unlessCutShort(() => readEntry(view, at));
    entries.push(entry);
    at = next;
  }
  // A count that does not fit its field is given as the most that does, or by macOS as the remainder.
  if (count !== 0xffff && count !== entries.length % 0x10000) throw damaged();
  return entries;
}

function findDirectory(view: DataView): { start: number; end: number; count: number } {
  const last = view.byteLength - END_BYTES;
  for (let at = last; at >= Math.max(0, last - MAX_COMMENT_BYTES); at--) {
    if (u32(view, at) !== SIGNATURE.end) continue;
    let [size, start] = [u32(view, at + 12), u32(view, at + 16)];
    if (at >= 20 && u32(view, at - 20) === SIGNATURE.locator) {
      const record = u64(view, at - 12);
      [size, start] = [u64(view, record + 40), u64(view, record + 48)];
    }
    return { start, end: start + size, count: u16(view, at + 10) };
  }
  if (view.byteLength >= 4 && u32(view, 0) === SIGNATURE.local) throw damaged();
  throw new ProjectError('This file is not a zip.');
}

function readEntry(view: DataView, at: number): { entry: FolderFile; next: number } {
  if (u32(view, at) !== SIGNATURE.entry) throw damaged();
  const [nameBytes, extraBytes, commentBytes] = [28, 30, 32].map((field) => u16(view, at + field));
  const extras = readExtras(view, at + 46 + nameBytes, extraBytes);
  let wide = extras.get(EXTRA.zip64)?.start ?? view.byteLength;
  const [size, packedSize, header] = [24, 20, 42].map((field) =>
    u32(view, at + field) === OVERFLOWED ? u64(view, (wide += 8) - 8) : u32(view, at + field),
  );
  const name = part(view, at + 46, nameBytes);
  checkName(view, header, name);
  // A version and the checksum of the plain name come first there. A tool that renames may leave it stale.
  const unicode = extras.get(EXTRA.unicodePath);
  const isCurrent = unicode && u32(view, unicode.start + 1) === crc32.buf(name) >>> 0;
  const path = decodeName(isCurrent ? part(view, unicode.start + 5, unicode.size - 5) : name);

  const read = (most: number): Uint8Array => {
    checkReadable(view, at, path);
    const packed = unlessCutShort(() => dataAfter(view, header, packedSize));
    const stored = u16(view, at + 10) === METHOD.stored;
    const bytes = stored ? packed.slice(0, most + 1) : inflateUpTo(packed, most);
    if (bytes && bytes.length > most) return bytes;
    if (bytes?.length === size && crc32.buf(bytes) >>> 0 === u32(view, at + 16)) return bytes;
    throw new FolderError(path, 'this file is damaged in the zip. Download or make the zip again');
  };
  return { entry: { path, size, read }, next: at + 46 + nameBytes + extraBytes + commentBytes };
}

/** No checksum covers a name, but it is written twice. A damaged one would rename or hide its file. */
function checkName(view: DataView, header: number, name: Uint8Array): void {
  if (u32(view, header) !== SIGNATURE.local) throw damaged();
  const copy = part(view, header + 30, u16(view, header + 26));
  const isSame = (byte: number, at: number): boolean =>
    byte === copy[at] || (SLASHES.includes(byte) && SLASHES.includes(copy[at]));
  if (copy.length !== name.length || !name.every(isSame)) throw damaged();
}

function checkReadable(view: DataView, entry: number, path: string): void {
  if (u16(view, entry + 8) & 1) {
    throw new FolderError(path, 'this file is encrypted. Make the zip again without a password');
  }
  if (!Object.values(METHOD).includes(u16(view, entry + 10))) {
    throw new FolderError(path, 'this file is compressed in an unusual way. Zip it with Deflate');
  }
  const unixFileType = u16(view, entry + 40) >> 12;
  if (unixFileType === 0o12) throw new FolderError(path, SYMBOLIC_LINK);
}

function readExtras(
  view: DataView,
  from: number,
  length: number,
): Map<number, { start: number; size: number }> {
  const extras = new Map<number, { start: number; size: number }>();
  for (let at = from; at + 4 <= from + length; at += 4 + u16(view, at + 2)) {
    extras.set(u16(view, at), { start: at + 4, size: u16(view, at + 2) });
  }
  return extras;
}

function dataAfter(view: DataView, header: number, size: number): Uint8Array {
  return part(view, header + 30 + u16(view, header + 26) + u16(view, header + 28), size);
}

/** macOS writes UTF-8 without setting the flag that says so, which leaves the flag of no use. */
function decodeName(bytes: Uint8Array): string {
  const legacy = (byte: number): string =>
    byte < 128 ? String.fromCharCode(byte) : LEGACY_LETTERS[byte - 128];
  return decodeExactly(bytes) ?? Array.from(bytes, legacy).join('');
}

function unlessCutShort<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? damaged() : error;
  }
}

function damaged(): ProjectError {
  return new ProjectError('This zip is damaged or cut short. Download or make it again.');
}

function part(view: DataView, at: number, length: number): Uint8Array {
  if (at + length > view.byteLength) throw damaged();
  return new Uint8Array(view.buffer, view.byteOffset + at, length);
}

const u16 = (view: DataView, at: number): number => view.getUint16(at, true);
const u32 = (view: DataView, at: number): number => view.getUint32(at, true);
const u64 = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));
