import { FileError } from '../../playground/headless/text-file';
import { firstParagraph } from '../markdown/log-markdown';
import { parseDate } from './dates';
import { readHead } from './head';
import { passageFrom, type Log, type Passage } from './log';
import { parseTags } from './tags';
import { FENCED } from './turns';

const SUMMARY_HEADING = /^##[ \t]+summary[ \t]*\n/i;
/** A fence, which is passed over; the rule that ends a summary; or a sign that the log has begun without one. */
const LANDMARK = new RegExp(
  `^(?:${FENCED.source}|(?<rule>---+[ \\t]*$)|(?<begun>>|<details>|## ))`,
  'gm',
);

/** A Markdown log. Where the file gives no title or date, they are left empty. */
export function readMarkdown(path: string, text: string): Log {
  const { fields, rest } = readHead(path, text);
  const field = (name: string): string => fields.get(name)?.text ?? '';
  const kind = field('kind').toLowerCase() === 'article' ? 'article' : 'transcript';
  const { summary, body } = splitSummary(rest);
  const lead = field('summary') || field('description');
  return {
    title: field('title'),
    date: readDate(path, fields.get('date')),
    draft: /^(true|yes|on|1)$/i.test(field('draft')),
    lead,
    excerpt: lead || firstParagraph((summary ?? body).text),
    tags: parseTags(`${field('project')}\n${field('tags')}`),
    picture: fields.get('picture'),
    summary,
    kind,
    body,
  };
}

function splitSummary(rest: Passage): Pick<Log, 'summary' | 'body'> {
  const heading = SUMMARY_HEADING.exec(rest.text);
  const unsplit = { summary: undefined, body: rest };
  if (!heading) return unsplit;
  const after = passageFrom(rest, heading[0].length);
  for (const { groups, index } of after.text.matchAll(LANDMARK)) {
    if (groups?.begun) break;
    if (!groups?.rule) continue;
    const summary = { ...after, text: after.text.slice(0, index) };
    return { summary, body: passageFrom(after, index + groups.rule.length) };
  }
  return unsplit;
}

function readDate(path: string, field: Passage | undefined): string | undefined {
  if (!field?.text) return undefined;
  const date = parseDate(field.text);
  if (date) return date;
  const problem = `"${field.text}" is not a clear date. Write it year first, as in 2026-03-09`;
  throw new FileError(path, problem, field.line);
}
