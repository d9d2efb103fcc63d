import type { MarkdownHeading } from 'astro';

export interface ContentsItem {
  id: string;
  text: string;
  isCode?: boolean;
}

/** A page's main sections. */
export function contentsOf(headings: MarkdownHeading[]): ContentsItem[] {
  return headings.filter(({ depth }) => depth === 2).map(({ slug, text }) => ({ id: slug, text }));
}
