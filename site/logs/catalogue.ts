import { readFileSync, statSync } from 'node:fs';
import { measureImage } from '../../engine/graphics/measure-image';
import { clipped } from '../../playground/clipped';
import { FileError, readText } from '../../playground/headless/text-file';
import { checkSlugs, filesIn, isInside } from '../build/files';
import { canBePicture, type Pictured } from '../build/pictures';
import type { DraftSettings } from '../build/settings';
import { linkedFile } from '../markdown/log-markdown';
import { writeLog, type Converted } from './import/converted';
import { fromSession } from './import/from-session';
import { inlineImage } from './import/images';
import { Shelf } from './import/shelf';
import type { Trail } from './import/trail';
import { describeOrphans, isSubAgentFile } from './jsonl/sub-agents';
import {
  describeSkipped,
  LOG_FILE,
  logSlug,
  TRANSCRIPT_FILE,
  type MaskedLog,
  type Passage,
} from './log';
import { sumMasked } from './mask/mask';
import { readDocument } from './read-document';
import { checkLogSize, explainOverflow } from './too-large';

const MAX_EXCERPT_LENGTH = 280;

/** What a list shows of a log. The text stays on disk until its own page is built. */
export interface LogEntry
  extends Pick<MaskedLog, 'title' | 'date' | 'excerpt' | 'tags' | 'draft' | 'masked'>, Pictured {
  path: string;
}

/** What is kept of a file. A hidden draft has no entry, and nor has a `.jsonl` that is no transcript. */
interface Known {
  entry?: LogEntry;
  warning?: string;
  trail?: Trail;
  parts?: string[];
}

/** Many pages list the logs, and a log can be a megabyte. */
const known = new Map<string, Known & { version: string }>();

export function readLog(path: string): MaskedLog {
  if (TRANSCRIPT_FILE.test(path)) return readTranscript(path).log;
  checkLogSize(path);
  return readWhole(path, () => readText(path));
}

function readWhole(path: string, text: () => string): MaskedLog {
  try {
    return readDocument(path, text());
  } catch (error) {
    throw explainOverflow(path, error);
  }
}

/** By way of the Markdown that its import would be, so that the two give one page. */
function readTranscript(
  path: string,
): { log: MaskedLog } & Pick<Converted, 'skipped' | 'trail' | 'parts'> {
  const converted = fromSession(path, inlineImage);
  const log = readWhole(path, () => [...writeLog(converted)].join(''));
  const { masked, skipped, trail, parts } = converted;
  return { log: { ...log, masked: sumMasked([masked, log.masked]) }, skipped, trail, parts };
}

/** The logs to publish: newest first, and the undated last by title. Only matching files are read. */
export function listLogs(
  folder: string,
  { showsDrafts = false }: DraftSettings = {},
  only = LOG_FILE,
): LogEntry[] {
  const { entries } = survey(folder, only, showsDrafts);
  checkSlugs(entries);
  const { compare } = new Intl.Collator('en', { numeric: true });
  return entries.sort((a, b) => compare(b.date ?? '', a.date ?? '') || compare(a.title, b.title));
}

/** A line for each file that looks like a log, and is not published, or not all of it. */
export function omissions(folder: string): string[] {
  const others = filesIn(folder).flatMap((path) => {
    if (LOG_FILE.test(path) && statSync(path).size === 0)
      return `${path}: left out, since it is empty`;
    const other = /\.(json|html?|log|rtf|docx?|pdf)$/i.test(path);
    return other ? `${path}: left out, since a log is .md, .mdx, .txt or .jsonl` : [];
  });
  const { warnings, taken } = survey(folder, LOG_FILE, false);
  const agents = filesIn(folder).filter(
    (path) => TRANSCRIPT_FILE.test(path) && isSubAgentFile(path),
  );
  return [...others, ...warnings, ...describeOrphans(agents, taken)];
}

function survey(
  folder: string,
  only: RegExp,
  showsDrafts: boolean,
): { entries: LogEntry[]; warnings: string[]; taken: string[] } {
  const paths = filesIn(folder).filter((path) => only.test(path) && isLogFile(path));
  const documents = paths.filter((path) => !TRANSCRIPT_FILE.test(path));
  const entries: LogEntry[] = [];
  const warnings: string[] = [];
  const taken: string[] = [];
  const faults: FileError[] = [];
  let shelf: Shelf | undefined;
  let bySlug: Map<string, string> | undefined;
  for (const path of paths) {
    try {
      const { entry, warning, trail, parts = [] } = recall(folder, path, showsDrafts);
      taken.push(...parts);
      // The author may have cut something from the written log, or made it a draft, so that one stands.
      const written =
        trail &&
        ((shelf ??= new Shelf(folder)).anyImportOf(trail) ??
          (bySlug ??= new Map(documents.map((each) => [logSlug(each), each]))).get(logSlug(path)));
      if (written) warnings.push(`${path}: left out, since ${written} takes its place`);
      if (written) continue;
      if (warning) warnings.push(warning);
      if (entry) entries.push(entry);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      faults.push(error);
    }
  }
  // An author with hundreds of logs should hear of every fault at once.
  if (faults.length > 0)
    throw Object.assign(faults[0], { message: faults.map(({ message }) => message).join('\n') });
  return { entries, warnings, taken };
}

function isLogFile(path: string): boolean {
  if (!LOG_FILE.test(path) || statSync(path).size === 0) return false;
  return !TRANSCRIPT_FILE.test(path) || !isSubAgentFile(path);
}

function recall(folder: string, path: string, showsDrafts: boolean): Known {
  const { size, mtimeMs } = statSync(path);
  const version = `${size} ${mtimeMs} ${showsDrafts}`;
  if (known.get(path)?.version !== version)
    known.set(path, { version, ...learn(folder, path, showsDrafts) });
  return known.get(path)!;
}

function learn(folder: string, path: string, showsDrafts: boolean): Known {
  if (!TRANSCRIPT_FILE.test(path)) {
    const log = readLog(path);
    return log.draft && !showsDrafts ? {} : { entry: entryOf(log, folder, path) };
  }
  try {
    const { log, skipped, trail, parts } = readTranscript(path);
    const warning = skipped > 0 ? `${path}: ${describeSkipped(skipped)}` : undefined;
    return { entry: entryOf(log, folder, path), warning, trail, parts };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    // It may be a game's data, kept beside the log that tells of it.
    return { warning: `${error.message}. It is left out` };
  }
}

function entryOf(log: MaskedLog, folder: string, path: string): LogEntry {
  const { title, date, excerpt, tags, picture, draft, masked } = log;
  const entry = { path, slug: logSlug(path), title, date, excerpt: shortened(excerpt), tags };
  // A part of a string would keep the whole log in memory.
  return structuredClone({ ...entry, draft, masked, picture: findPicture(folder, path, picture) });
}

function findPicture(folder: string, log: string, field: Passage | undefined): string | undefined {
  if (!field?.text) return undefined;
  const path = linkedFile(log, field.text.replaceAll('\\', '/'));
  const refuse = (problem: string): never => {
    throw new FileError(log, `the picture "${clipped(field.text, 255)}" ${problem}`, field.line);
  };
  if (!isInside(folder, path)) refuse('is not in the logs folder. Give its path from this log');
  if (!canBePicture(path) || !measureImage(readFileSync(path))) refuse('is not a PNG, JPEG or GIF');
  return path;
}

function shortened(text: string): string {
  if (text.length <= MAX_EXCERPT_LENGTH) return text;
  return `${text.slice(0, MAX_EXCERPT_LENGTH).replace(/\W*\s\S*$/, '')}…`;
}
