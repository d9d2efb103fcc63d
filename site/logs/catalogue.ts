import { readFileSync, statSync } from 'node:fs';
import { measureImage } from '../../engine/graphics/measure-image';
import { FileError, readText } from '../../playground/headless/text-file';
import { checkSlugs, filesIn, isInside, nameOf } from '../build/files';
import { canBePicture, type Pictured } from '../build/pictures';
import { linkedFile } from '../markdown/log-markdown';
import { dateInName } from './dates';
import { LOG_FILE, logSlug, type MaskedLog, type Passage } from './log';
import { Masker } from './mask/mask';
import { readMarkdown } from './read-markdown';
import { readPlainText } from './read-text';

const MAX_EXCERPT_LENGTH = 280;

/** What a list shows of a log. The text stays on disk until its own page is built. */
export interface LogEntry
  extends Pick<MaskedLog, 'title' | 'date' | 'excerpt' | 'tags' | 'masked'>, Pictured {
  path: string;
}

/** Many pages list the logs, and a log can be a megabyte. A draft has no entry. */
const known = new Map<string, { version: string; entry: LogEntry | undefined }>();

export function readLog(path: string): MaskedLog {
  const name = nameOf(path);
  const masker = new Masker();
  const text = masker.mask(readText(path));
  if (path.endsWith('.mdx') && !text.startsWith('---')) {
    throw new FileError(path, 'an MDX log must start with its title in YAML front matter', 1);
  }
  const log = /\.txt$/i.test(path) ? readPlainText(text) : readMarkdown(path, text);
  // YAML and Markdown can spell a secret in ways that show only once they are read.
  const [title, lead, excerpt, ...tags] = [
    log.title || name,
    log.lead ?? '',
    log.excerpt,
    ...log.tags,
  ].map((field) => masker.mask(field));
  const date = log.date ?? dateInName(name);
  return { ...log, title, lead, excerpt, tags, date, masked: masker.counts };
}

/** The logs to publish: newest first, and the undated last by title. Only matching files are read. */
export function listLogs(folder: string, only = LOG_FILE): LogEntry[] {
  const entries: LogEntry[] = [];
  const faults: FileError[] = [];
  for (const path of filesIn(folder).filter((file) => only.test(file) && isLogFile(file))) {
    try {
      const { size, mtimeMs } = statSync(path);
      const version = `${size} ${mtimeMs}`;
      if (known.get(path)?.version !== version)
        known.set(path, { version, entry: readEntry(folder, path) });
      const { entry } = known.get(path)!;
      if (entry) entries.push(entry);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      faults.push(error);
    }
  }
  // An author with hundreds of logs should hear of every fault at once.
  if (faults.length > 0)
    throw Object.assign(faults[0], { message: faults.map(({ message }) => message).join('\n') });
  checkSlugs(entries);
  const { compare } = new Intl.Collator('en', { numeric: true });
  return entries.sort((a, b) => compare(b.date ?? '', a.date ?? '') || compare(a.title, b.title));
}

function readEntry(folder: string, path: string): LogEntry | undefined {
  const { title, date, excerpt, tags, picture, draft, masked } = readLog(path);
  if (draft) return undefined;
  const entry = {
    path,
    slug: logSlug(path),
    title,
    date,
    excerpt: shortened(excerpt),
    tags,
    masked,
  };
  // A part of a string would keep the whole log in memory.
  return structuredClone({ ...entry, picture: findPicture(folder, path, picture) });
}

function findPicture(folder: string, log: string, field: Passage | undefined): string | undefined {
  if (!field?.text) return undefined;
  const path = linkedFile(log, field.text.replaceAll('\\', '/'));
  const refuse = (problem: string): never => {
    throw new FileError(log, `the picture "${field.text}" ${problem}`, field.line);
  };
  if (!isInside(folder, path)) refuse('is not in the logs folder. Give its path from this log');
  if (!canBePicture(path) || !measureImage(readFileSync(path))) refuse('is not a PNG, JPEG or GIF');
  return path;
}

/** A line for each file that looks like a log, and is not published. */
export function omissions(folder: string): string[] {
  return filesIn(folder).flatMap((path) => {
    if (LOG_FILE.test(path) && !isLogFile(path)) return `${path}: left out, since it is empty`;
    const other = /\.(jsonl?|html?|log|rtf|docx?|pdf)$/i.test(path);
    return other ? `${path}: left out, since a log is .md, .mdx or .txt` : [];
  });
}

function isLogFile(path: string): boolean {
  return LOG_FILE.test(path) && statSync(path).size > 0;
}

function shortened(text: string): string {
  if (text.length <= MAX_EXCERPT_LENGTH) return text;
  return `${text.slice(0, MAX_EXCERPT_LENGTH).replace(/\W*\s\S*$/, '')}…`;
}
