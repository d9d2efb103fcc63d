// What a project is like as a folder of files, be it on disk, in a zip or dropped on the page.
import { ProjectError } from './project';

export const SETTINGS_FILE = 'project.json';
/** What a replay is written as. Any name with that ending is read. */
export const REPLAY_FILE = 'project.replay';
export const NOT_TEXT = 'this is not UTF-8 text. Save it again with that encoding';
export const SYMBOLIC_LINK = 'a project cannot hold a symbolic link. Copy the file in instead';
/** How an exported game starts. One that lies in a project's folder is no part of the project. */
export const EXPORT_MARK = '<!doctype html><!-- Exported by Anchor Playground -->';

const IGNORED = /^(\..*|node_modules|__MACOSX|thumbs\.db|desktop\.ini|.*\.(test|spec)\.[jt]s)$/i;

/** Something is wrong with one file of a folder. */
export class FolderError extends ProjectError {
  constructor(
    readonly file: string,
    readonly problem: string,
  ) {
    super(`${file.slice(0, 255)}: ${problem}`);
  }
}

/** Hidden files, tools' clutter and a project's tests are not part of it. */
export function isIgnored(path: string): boolean {
  return path.split('/').some((part) => IGNORED.test(part));
}

export function isReplayFile(path: string): boolean {
  return /\.replay$/i.test(path);
}

export function isExport(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, EXPORT_MARK.length)) === EXPORT_MARK;
}

/** A file's text, without a byte-order mark and with `\n` for line ends. Nothing, if it is not UTF-8. */
export function decodeText(bytes: Uint8Array): string | undefined {
  return decodeExactly(bytes)
    ?.replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n');
}

export function decodeExactly(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
