import type { Face } from './face';

const PLAIN = /^[ -~]*$/;

export interface Line {
  text: string;
  /** How many characters of the whole text come before it. */
  start: number;
}

/** Whether it is one line of ASCII, which needs no tidying. */
export function isPlain(text: string): boolean {
  return PLAIN.test(text);
}

/** Few fonts have the invisible marks and odd spaces of pasted text, so those are dropped or made plain. */
export function linesOf(text: string): string[] {
  if (isPlain(text)) return [text];
  return text
    .normalize()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\t\u2000-\u200a]/g, ' ')
    .replaceAll('\u202f', '\u00a0')
    .split(/\r?\n/);
}

export function lineWidth(face: Face, line: string): number {
  let width = 0;
  let previous: string | undefined;
  for (const character of line) {
    width += face.advance(character) + (previous ? face.kerning(previous, character) : 0);
    previous = character;
  }
  return Math.max(0, width - face.trailing);
}

/** Breaks a text at its own line ends, then at spaces to fit a width, and inside a word only if it must. */
export function breakLines(face: Face, text: string, width = Infinity): Line[] {
  if (width === Infinity && isPlain(text)) return [{ text, start: 0 }];
  const lines: Line[] = [];
  let start = 0;
  for (const paragraph of linesOf(text)) {
    let rest = [...paragraph];
    do {
      const fitting = countFitting(face, rest, width);
      const space = fitting < rest.length ? rest.lastIndexOf(' ', fitting) : -1;
      const end = space > 0 ? space : fitting;
      const kept = rest.slice(0, end).join('');
      lines.push({ text: end < rest.length ? kept.trimEnd() : kept, start });
      let next = end;
      while (rest[next] === ' ') next++;
      start += next;
      rest = rest.slice(next);
    } while (rest.length > 0);
    start++;
  }
  return lines;
}

/** At least one, so that breaking always gets on. */
function countFitting(face: Face, characters: string[], width: number): number {
  let pen = -face.trailing;
  const over = characters.findIndex((character, i) => {
    pen += face.advance(character) + (i > 0 ? face.kerning(characters[i - 1], character) : 0);
    return i > 0 && pen > width;
  });
  return over < 0 ? characters.length : over;
}
