// What a project is like as a folder of files, be it on disk, in a zip or dropped on the page.

export const SETTINGS_FILE = 'project.json';
export const NOT_TEXT = 'this is not UTF-8 text. Save it again with that encoding';

const IGNORED = /^(\..*|node_modules|__MACOSX|thumbs\.db|desktop\.ini|.*\.(test|spec)\.[jt]s)$/i;

/** Hidden files, tools' clutter and a project's tests are not part of it. */
export function isIgnored(path: string): boolean {
  return path.split('/').some((part) => IGNORED.test(part));
}

/** A file's text, without a byte-order mark and with `\n` for line ends. Nothing, if it is not UTF-8. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    return undefined;
  }
}
