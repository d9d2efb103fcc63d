import { clipped } from '../../playground/clipped';
import { FileError } from '../../playground/headless/text-file';
import { firstParagraph } from '../markdown/log-markdown';
import { parseDate } from './dates';
import { fencesIn } from './fences';
import { isDraft, readHead } from './head';
import { passageFrom, type Log, type Passage } from './log';
import { parseTags } from './tags';
import { withoutEscapes } from './terminal';
import { splitTurns } from './turns';

/** Where an imported log's summary goes. */
export const SUMMARY_PLACE = '<!-- Write a summary here. Until you do, the page shows none. -->';

/** What a terminal wrote, and so keeps its colours. */
const OUTPUT =
  /(<pre><code[^<]*|<(?:local-command|bash)-std(?:out|err)>[^]*?(?:<\/(?:local-command|bash)-std|$))/;
const SUMMARY_HEADING = /^##[ \t]+summary[ \t]*\n/i;
/** A fence, which is passed over; the rule that ends a summary; or a sign that the log has begun without one. */
const LANDMARK =
  /^(?: {0,3}[`~]{3}|(?<rule>---+[ \t]*$)|(?<begun>>|<details>|<\w+ data-log=|## ))/gm;

/** A Markdown log. Where the file gives no title or date, they are left empty. */
export function readMarkdown(path: string, text: string): Log {
  const { fields, rest } = readHead(path, withColourOnlyInOutput(text));
  const field = (name: string): string => fields.get(name)?.text ?? '';
  const kind = field('kind').toLowerCase() === 'article' ? 'article' : 'transcript';
  const { summary, body } = splitSummary(rest);
  if (kind === 'article') body.text = withoutEscapes(body.text);
  const lead = field('summary') || field('description');
  return {
    title: field('title'),
    date: readDate(path, fields.get('date')),
    draft: isDraft(fields),
    lead,
    excerpt:
      lead ||
      firstParagraph(
        withoutEscapes(summary?.text ?? (kind === 'article' ? body.text : firstWords(body))),
      ),
    tags: parseTags(`${field('project')}\n${field('tags')}`),
    picture: fields.get('picture'),
    summary,
    kind,
    body,
  };
}

function withColourOnlyInOutput(text: string): string {
  if (!text.includes('\x1b')) return text;
  const parts = text.split(OUTPUT);
  return parts.map((part, index) => (index % 2 === 1 ? part : withoutEscapes(part))).join('');
}

/** The first thing that anyone says in a transcript. */
function firstWords({ text, line }: Passage): string {
  for (const turn of splitTurns({ text: text.slice(0, 50_000), line })) {
    if ((turn.role === 'user' || turn.role === 'assistant') && turn.text.trim()) return turn.text;
  }
  return '';
}

function splitSummary(whole: Passage): Pick<Log, 'summary' | 'body'> {
  const place = whole.text.indexOf(SUMMARY_PLACE);
  const isUnfilled = place >= 0 && !/^---/m.test(whole.text.slice(0, place));
  const rest = isUnfilled ? { ...whole, text: whole.text.replace(SUMMARY_PLACE, '') } : whole;
  const heading = SUMMARY_HEADING.exec(rest.text);
  const unsplit = { summary: undefined, body: rest };
  if (!heading) return unsplit;
  const after = passageFrom(rest, heading[0].length);
  const fenceAt = fencesIn(after.text);
  let passed = 0;
  for (const { groups, index } of after.text.matchAll(LANDMARK)) {
    if (index < passed) continue;
    passed = index + (fenceAt(index)?.length ?? 0);
    if (groups?.begun) break;
    if (!groups?.rule) continue;
    const text = withoutEscapes(after.text.slice(0, index));
    const summary = text.trim() ? { ...after, text } : undefined;
    return { summary, body: passageFrom(after, index + groups.rule.length) };
  }
  return unsplit;
}

function readDate(path: string, field: Passage | undefined): string | undefined {
  if (!field?.text) return undefined;
  const date = parseDate(field.text);
  if (date) return date;
  const problem = `"${clipped(field.text)}" is not a clear date. Write it year first, as in 2026-03-09`;
  throw new FileError(path, problem, field.line);
}
