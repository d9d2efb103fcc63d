import { languageAttribute } from '../markdown/code-block';
import { codeHtml } from '../markdown/code-links';
import { escapeHtml } from '../markdown/escape';
import { printable } from '../markdown/terminal';
import type { CodeLinker } from '../reference/names';
import { languageOfFile } from '../syntax/languages';

export const LINE_NUMBER = /^ *\d+(?:→|\t)/;

export function isListingLine(line: string): boolean {
  return LINE_NUMBER.test(line);
}

/** Plain text as paragraphs and listings, with every line and all indentation kept. */
export function renderText(text: string, linkCode?: CodeLinker): string {
  const blocks: { listing: boolean; lines: string[] }[] = [];
  let open = false;
  for (const line of printable(text).split('\n')) {
    const listing = isListingLine(line);
    const blank = line.trim() === '';
    if (!blank && (!open || blocks.at(-1)?.listing !== listing))
      blocks.push({ listing, lines: [] });
    if (!blank) blocks.at(-1)?.lines.push(listing ? line : line.trimEnd());
    open = !blank;
  }
  return blocks
    .map(({ listing, lines }, index) => {
      if (!listing) return blockHtml(lines, linkCode);
      // A listing usually follows the name of its file.
      return listingHtml(lines, languageOfFile(blocks[index - 1]?.lines.at(-1) ?? ''));
    })
    .join('\n');
}

function listingHtml(lines: string[], language: string | undefined): string {
  const rows = lines.map((line) => {
    const [number] = LINE_NUMBER.exec(line)!;
    // Left in the index, a number would be glued to the first word of its line.
    return `<span class="line-number" data-pagefind-ignore>${number}</span>${escapeHtml(line.slice(number.length))}`;
  });
  return `<pre class="listing" tabindex="0"${languageAttribute(language)}><code>${rows.join('\n')}</code></pre>`;
}

function blockHtml(lines: string[], linkCode: CodeLinker | undefined): string {
  // The backticks stay, since plain text is shown as it was written.
  const text = lines
    .join('\n')
    .split(/(`[^`\n]+`)/)
    .map((part, index) => {
      const url = index % 2 === 1 && linkCode?.(part.slice(1, -1));
      return url ? `\`${codeHtml(part.slice(1, -1), url)}\`` : escapeHtml(part);
    })
    .join('');
  // Indentation and columns only line up in a fixed-width face.
  const aligned = lines.length > 1 && lines.some((line) => /^[ \t]|\S {3,}\S/.test(line));
  return aligned ? `<pre class="aligned">${text}</pre>` : `<p class="plain">${text}</p>`;
}
