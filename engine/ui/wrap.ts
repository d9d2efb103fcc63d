import type { Font } from '../graphics/font/font';

/** Breaks lines at spaces. A word that is wider than `width` has a line to itself. */
export function wrap(text: string, font: Font, width: number): string {
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    const [first, ...words] = paragraph.split(' ');
    lines.push(first);
    for (const word of words) {
      const longer = `${lines.at(-1)} ${word}`;
      if (font.textWidth(longer) <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
  }
  return lines.join('\n');
}
