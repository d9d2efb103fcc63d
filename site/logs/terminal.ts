/* eslint-disable no-control-regex */

/** A terminal's escape sequence, such as a colour. */
export const ESCAPE =
  /(?:\x1b\[|\x9b)[0-?]{0,64}[ -/]{0,4}[@-~]|\x1b[()#][\dA-Z]|\x1b[=>78cDEM]?|\x9b/g;

/** Window titles and the addresses of links, which a terminal does not show. */
const TERMINAL_STRING = /\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;

export function withoutTerminalStrings(text: string): string {
  return text.replace(TERMINAL_STRING, '');
}

export function withoutEscapes(text: string): string {
  return withoutTerminalStrings(text).replace(ESCAPE, '');
}

/** A pattern's `.` and `^` take each of these for the end of a line, so all else must too. */
export function withPlainBreaks(text: string): string {
  return text.replace(/\r\n?|[\u2028\u2029]/g, '\n');
}

/** Text that a file can hold and give back: LF line ends, whole characters, and no control but tab and escape. */
export function storable(text: string): string {
  return withPlainBreaks(withoutTerminalStrings(text))
    .replace(/[\0-\x08\x0b\x0c\x0e-\x1a\x1c-\x1f\x7f]/g, '')
    .replace(/\p{Surrogate}/gu, '\ufffd');
}
