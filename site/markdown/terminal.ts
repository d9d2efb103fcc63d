import { stripVTControlCharacters } from 'node:util';
import Anser from 'anser';
import { escapeHtml } from './escape';

/* eslint-disable no-control-regex */
/** A window's title or a link's address, which Node's own pattern ends at the first space. */
const COMMAND = /\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;
const CONTROL = /[\0-\x08\v\f\x0e-\x1f\x7f]/g;
/* eslint-enable no-control-regex */

const DECORATIONS = ['bold', 'dim', 'italic', 'underline', 'strikethrough'];

export const hasEscapes = (text: string): boolean => text.includes('\x1b');

export function withoutEscapes(text: string): string {
  const bare = hasEscapes(text) ? stripVTControlCharacters(text.replace(COMMAND, '')) : text;
  return bare.replace(CONTROL, '');
}

/** A terminal's output in its colours. The stylesheet brings each to a lightness that can be read. */
export function terminalHtml(output: string): string {
  return Anser.ansiToJson(output.replace(COMMAND, ''), { remove_empty: true })
    .map(({ content, fg, bg, decorations }) => {
      const html = escapeHtml(withoutEscapes(content));
      const classes = [fg && 'ink', bg && 'paper', ...decorations.filter(isShown)].filter(Boolean);
      if (classes.length === 0) return html;
      const colours = (fg ? `--ink:rgb(${fg});` : '') + (bg ? `--paper:rgb(${bg});` : '');
      return `<span class="${classes.map((name) => `ansi-${name}`).join(' ')}"${colours && ` style="${colours}"`}>${html}</span>`;
    })
    .join('');
}

const isShown = (decoration: string): boolean => DECORATIONS.includes(decoration);
