import Anser from 'anser';
import { storable, withoutEscapes } from '../logs/terminal';
import { escapeHtml } from './escape';

const DECORATIONS = ['bold', 'dim', 'italic', 'underline', 'strikethrough'];

export const hasEscapes = (text: string): boolean => text.includes('\x1b');

/** Text without a terminal's escapes or any other control character. */
export const printable = (text: string): string => withoutEscapes(storable(text));

/** A terminal's output in its colours. The stylesheet brings each to a lightness that can be read. */
export function terminalHtml(output: string): string {
  return Anser.ansiToJson(storable(output), { remove_empty: true })
    .map(({ content, fg, bg, decorations }) => {
      const html = escapeHtml(printable(content));
      const classes = [fg && 'ink', bg && 'paper', ...decorations.filter(isShown)].filter(Boolean);
      if (classes.length === 0) return html;
      const colours = (fg ? `--ink:rgb(${fg});` : '') + (bg ? `--paper:rgb(${bg});` : '');
      return `<span class="${classes.map((name) => `ansi-${name}`).join(' ')}"${colours && ` style="${colours}"`}>${html}</span>`;
    })
    .join('');
}

const isShown = (decoration: string): boolean => DECORATIONS.includes(decoration);
