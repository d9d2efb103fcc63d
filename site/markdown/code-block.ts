import { hasGrammar } from '../syntax/languages';
import { tokensOf } from '../syntax/tokens';
import { escapeHtml } from './escape';

/** Code that the page will colour when a reader comes to it. `gutter` is HTML to stand beside it. */
export function codeBlock(code: string, language = '', gutter = ''): string {
  return `<pre${gutter && ' class="numbered"'} tabindex="0"${languageAttribute(language)}>${gutter}<code>${escapeHtml(code)}</code></pre>`;
}

export function languageAttribute(language = ''): string {
  return hasGrammar(language) ? ` data-language="${language}"` : '';
}

/** Code that is coloured now, as the page would colour it. */
export async function colouredBlock(code: string, language: string): Promise<string> {
  let [html, at] = ['', 0];
  for (const { from, to, kind } of await tokensOf(code, language)) {
    html += `${escapeHtml(code.slice(at, from))}<span class="token-${kind}">${escapeHtml(code.slice(from, to))}</span>`;
    at = to;
  }
  return `<pre tabindex="0"><code>${html}${escapeHtml(code.slice(at))}</code></pre>`;
}

/** Each line of a run takes room on the pattern's stack, so a vast run is taken in parts. */
const DIFF_RUN =
  /^(?:(?<heading>(?:(?:@@|\*\*\* |diff |index |--- .*\n\+\+\+ ).*\n?){1,9999})|(?<added>(?:\+.*\n?){1,9999})|(?<removed>(?:-(?!-- .*\n\+\+\+ ).*\n?){1,9999})|.*\n?)/gm;

/** A diff with its runs of changed lines marked, and how many there are. `language` is its file's. */
export function diffBlock(
  diff: string,
  language?: string,
): { html: string; added: number; removed: number } {
  const lines = { added: 0, removed: 0, heading: 0 };
  const runs = Array.from(diff.matchAll(DIFF_RUN), ({ 0: text, groups }) => {
    const kind = (['added', 'removed', 'heading'] as const).find((name) => groups![name]);
    if (!kind) return escapeHtml(text);
    lines[kind] += text.trimEnd().split('\n').length;
    return `<span class="diff-${kind}">${escapeHtml(text)}</span>`;
  });
  const html = `<pre class="diff" tabindex="0"${languageAttribute(language)}><code>${runs.join('')}</code></pre>`;
  return { html, ...lines };
}
