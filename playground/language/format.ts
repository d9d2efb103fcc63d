import * as babel from 'prettier/plugins/babel';
import * as estree from 'prettier/plugins/estree';
import { format, formatWithCursor } from 'prettier/standalone';

/** Games are written to the first, and examples, which stand beside their canvas, to the second. */
const WIDTHS = [100, 80];

/** Lays out a script or JSON with Prettier, at whichever width changes fewer of its lines. */
export async function formatFile(
  file: string,
  text: string,
  cursor: number,
): Promise<{ text: string; cursor: number }> {
  const parser = /\.json$/i.test(file) ? 'json' : file.endsWith('.ts') ? 'babel-ts' : 'babel';
  const [wide, narrow] = WIDTHS.map((printWidth) => ({
    parser,
    printWidth,
    filepath: file,
    plugins: [babel, estree],
    singleQuote: true,
  }));
  const lines = new Set(text.split('\n'));
  const changed = (result: string): number =>
    result.split('\n').filter((it) => !lines.has(it)).length;
  const isNarrow = changed(await format(text, narrow)) < changed(await format(text, wide));
  const options = { ...(isNarrow ? narrow : wide), cursorOffset: cursor };
  const { formatted, cursorOffset } = await formatWithCursor(text, options);
  return { text: formatted, cursor: cursorOffset };
}
