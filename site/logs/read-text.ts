import { passageFrom, withoutLeadingBlanks, type Log, type Passage } from './log';
import { isListingLine } from './render-text';
import { withoutEscapes } from './terminal';

const SITE_NAME = /^(?:[a-z\d-]+\.)+[a-z]{2,}$/i;
const MAX_SITE_LENGTH = 253;
const MAX_TITLE_LENGTH = 150;

/** A log saved from a web page: perhaps a site's name, then the title, then text with no markup. */
export function readPlainText(text: string): Log {
  let body = withoutLeadingBlanks({ text: withoutEscapes(text), line: 1 });
  /** Takes the next line if it is what is looked for. */
  const take = (fits: (line: string) => boolean): string | undefined => {
    const [line] = body.text.split('\n', 1);
    if (!fits(line.trim())) return undefined;
    body = withoutLeadingBlanks(passageFrom(body, line.length + 1));
    return line.trim();
  };
  const source = take((line) => line.length <= MAX_SITE_LENGTH && SITE_NAME.test(line));
  const title = take((line) => line.length <= MAX_TITLE_LENGTH && !isListingLine(line)) ?? '';
  const hasSummary = take((line) => /^summary:?$/i.test(line)) !== undefined;

  // Nothing marks where a summary ends, so only its first paragraph is set apart.
  const [opening] = body.text.split(/\n[ \t]*\n/, 1);
  const summary: Passage | undefined = hasSummary ? { text: opening, line: body.line } : undefined;
  if (summary) body = passageFrom(body, opening.length);
  const excerpt = isListingLine(opening) ? '' : opening.replace(/\s+/g, ' ').trim();
  const head = { title, date: undefined, draft: false, tags: [] };
  return { ...head, excerpt, source, summary, kind: 'text', body };
}
