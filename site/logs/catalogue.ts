import { basename, extname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { readText } from '../../playground/headless/text-file';
import { checkSlugs, filesIn, slugOf } from '../build/files';
import { dateInName } from './dates';
import type { Log } from './log';
import { readMarkdown } from './read-markdown';
import { readPlainText } from './read-text';

const LOG_FILE = /\.(md|markdown|mdx|txt)$/i;
const MAX_EXCERPT_LENGTH = 280;

/** What a list shows of a log. The text stays on disk until its own page is built. */
export interface LogEntry extends Pick<Log, 'title' | 'date' | 'excerpt'> {
  path: string;
  slug: string;
}

export function readLog(path: string): Log {
  const name = nameOf(path);
  const text = stripVTControlCharacters(readText(path));
  const log = /\.txt$/i.test(path) ? readPlainText(text) : readMarkdown(path, text);
  return { ...log, title: log.title || name, date: log.date ?? dateInName(name) };
}

/** The logs to publish: newest first, and the undated last by title. */
export function listLogs(folder: string): LogEntry[] {
  const entries = filesIn(folder)
    .filter((path) => LOG_FILE.test(path))
    .flatMap((path) => {
      const { title, date, excerpt, draft } = readLog(path);
      return draft
        ? []
        : [{ path, slug: slugOf(nameOf(path)), title, date, excerpt: shortened(excerpt) }];
    });
  checkSlugs(entries);
  const { compare } = new Intl.Collator('en', { numeric: true });
  return entries.sort((a, b) => compare(b.date ?? '', a.date ?? '') || compare(a.title, b.title));
}

/** Files that look like logs, in a format that no reader takes. */
export function unreadFiles(folder: string): string[] {
  return filesIn(folder).filter((path) => /\.(jsonl?|html?|log|rtf|docx?|pdf)$/i.test(path));
}

function nameOf(path: string): string {
  return basename(path, extname(path)).normalize();
}

function shortened(text: string): string {
  if (text.length <= MAX_EXCERPT_LENGTH) return text;
  return `${text.slice(0, MAX_EXCERPT_LENGTH).replace(/\W*\s\S*$/, '')}…`;
}
