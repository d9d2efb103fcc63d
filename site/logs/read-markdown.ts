import { FileError } from '../../playground/headless/text-file';
import { firstParagraph } from '../markdown/log-markdown';
import { parseDate } from './dates';
import { readHead } from './head';
import { passageFrom, type Log, type Passage } from './log';

const SUMMARY_HEADING = /^##[ \t]+summary[ \t]*\n/i;
const RULE = /^---+[ \t]*$/m;

/** A Markdown log. Where the file gives no title or date, they are left empty. */
export function readMarkdown(path: string, text: string): Log {
  const { fields, rest } = readHead(path, text);
  const field = (name: string): string => fields.get(name)?.text ?? '';
  const kind = field('kind').toLowerCase() === 'article' ? 'article' : 'transcript';
  const { summary, body } = splitSummary(rest);
  return {
    title: field('title'),
    date: readDate(path, fields.get('date')),
    draft: /^(true|yes|on|1)$/i.test(field('draft')),
    excerpt: field('summary') || field('description') || firstParagraph((summary ?? body).text),
    summary,
    kind,
    body,
  };
}

function splitSummary(rest: Passage): Pick<Log, 'summary' | 'body'> {
  const heading = SUMMARY_HEADING.exec(rest.text);
  const rule = heading && RULE.exec(rest.text);
  if (!heading || !rule) return { summary: undefined, body: rest };
  return {
    summary: passageFrom({ ...rest, text: rest.text.slice(0, rule.index) }, heading[0].length),
    body: passageFrom(rest, rule.index + rule[0].length),
  };
}

function readDate(path: string, field: Passage | undefined): string | undefined {
  if (!field?.text) return undefined;
  const date = parseDate(field.text);
  if (date) return date;
  const problem = `"${field.text}" is not a clear date. Write it year first, as in 2026-03-09`;
  throw new FileError(path, problem, field.line);
}
