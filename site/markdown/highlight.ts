import {
  bundledLanguages,
  createCssVariablesTheme,
  createHighlighter,
  type BundledLanguage,
  type Highlighter,
} from 'shiki';
import { hasGrammar } from '../syntax/languages';
import { colouredBlock } from './code-block';

/** Colours come from CSS, so one highlighting serves both themes and matches the editor. */
const theme = createCssVariablesTheme({ name: 'site', variablePrefix: '--code-' });

theme.tokenColors?.push({
  // The editor cannot tell a constant from any other name.
  scope: ['variable.other.constant', 'variable.other.object', 'variable.other.constant.object'],
  settings: { foreground: 'var(--code-foreground)' },
});

/** In characters. Shiki takes seconds for more code than this, and is quadratic in the length of a line. */
const MAX_COLOURED = { code: 64_000, line: 400 };

let shared: Promise<Highlighter> | undefined;

/** Code as a `<pre>`, with a `.line` for each line if Shiki colours it. An unknown language is left plain. */
export async function highlight(code: string, language: string): Promise<string> {
  const highlighter = await (shared ??= createHighlighter({ themes: [theme], langs: [] }));
  const name = language.toLowerCase();
  const known = Object.hasOwn(bundledLanguages, name);
  if (!known && hasGrammar(name)) return colouredBlock(code, name);
  if (known) await highlighter.loadLanguage(name as BundledLanguage);
  // With a time limit, a busy machine would leave the ends of lines uncoloured.
  const options = {
    lang: known && code.length <= MAX_COLOURED.code ? name : 'text',
    theme: 'site',
    tokenizeTimeLimit: 0,
    tokenizeMaxLineLength: MAX_COLOURED.line,
  };
  return highlighter.codeToHtml(code, options);
}
