import * as babel from 'prettier/plugins/babel';
import * as estree from 'prettier/plugins/estree';
import { format, formatWithCursor } from 'prettier/standalone';
import { leastChanged, type Formatted } from './widths';

/** Lays out a script or JSON with Prettier. */
export async function formatFile(file: string, text: string, cursor: number): Promise<Formatted> {
  const parser = /\.json$/i.test(file) ? 'json' : file.endsWith('.ts') ? 'babel-ts' : 'babel';
  const style = { parser, filepath: file, plugins: [babel, estree], singleQuote: true };
  const { width } = await leastChanged(text, (printWidth) =>
    format(text, { ...style, printWidth }),
  );
  const options = { ...style, printWidth: width, cursorOffset: cursor };
  const { formatted, cursorOffset } = await formatWithCursor(text, options);
  return { text: formatted, cursor: cursorOffset };
}
