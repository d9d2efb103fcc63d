import type { Token } from 'markdown-it';
import type { CodeLinker } from '../reference/names';
import { escapeHtml } from './escape';

export const CODE_LINK_CLASS = 'api-link';

/** Inline code that leads to an entry of the reference. */
export function codeHtml(code: string, url: string): string {
  return `<a class="${CODE_LINK_CLASS}" href="${escapeHtml(url)}"><code>${escapeHtml(code)}</code></a>`;
}

/** Links the API's names in the code spans of a markdown-it token, unless they are in links already. */
export function linkCodeSpans({ children }: Token, linkCode: CodeLinker): void {
  let depth = 0;
  for (const child of children ?? []) {
    if (child.tag === 'a') depth += child.nesting;
    const url = child.type === 'code_inline' && depth === 0 && linkCode(child.content);
    if (url) Object.assign(child, { type: 'html_inline', content: codeHtml(child.content, url) });
  }
}
