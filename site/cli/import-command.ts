import { statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { counted } from '../../playground/counted';
import { FileError } from '../../playground/headless/text-file';
import { filesIn, isInside } from '../build/files';
import { loadSettings } from '../build/settings';
import type { Converted } from '../logs/import/converted';
import { fromDocument } from '../logs/import/from-document';
import { fromSession } from '../logs/import/from-session';
import { ImageFiles } from '../logs/import/images';
import { Shelf, type Shelved } from '../logs/import/shelf';
import { describeOrphans, isSubAgentFile } from '../logs/jsonl/sub-agents';
import { describeSkipped, TRANSCRIPT_FILE } from '../logs/log';
import { describeMasked } from '../logs/mask/mask';

const DOCUMENT_FILE = /\.(md|markdown|txt)$/i;
/** What the agents keep beside their transcripts. */
const AGENTS_OWN = /[\\/](?:tool-results|memory|agent-tools|terminals)[\\/]/;

const OUTCOMES: Record<Shelved['outcome'], (log: string) => string> = {
  written: (log) => `wrote ${log}`,
  updated: (log) => `updated ${log}`,
  unchanged: (log) => `${log} is up to date`,
  edited: (log) => `kept ${log}, which you have edited`,
  fuller: (log) => `kept ${log}, which has sub-agents whose files are not beside this one`,
  behind: (log) =>
    `kept ${log}, which you have edited. The session has grown since: for its new turns, import it with another --out`,
};

/** Writes each source as a Markdown log. One that fails is reported, and the others still go through. */
export function importLogs(paths: string[], options: { out?: string }): void {
  const out = resolve(options.out ?? loadSettings(process.cwd()).logs);
  const shelf = new Shelf(out);
  const agents = new Set<string>();
  const parts: string[] = [];
  for (const path of paths) {
    reportingFaults(path, () => {
      for (const source of sourcesAt(path, out))
        reportingFaults(source, () => {
          if (waitsForSession(source, paths)) agents.add(source);
          else parts.push(...importOne(source, shelf, out));
        });
    });
  }
  for (const line of describeOrphans([...agents], parts)) console.warn(line);
}

function sourcesAt(path: string, out: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new FileError(path, 'there is no such file or folder');
  if (!stats.isDirectory()) return [path];
  const sources = filesIn(path).filter(
    (file) =>
      TRANSCRIPT_FILE.test(file) ||
      (DOCUMENT_FILE.test(file) &&
        !isInside(out, file) &&
        !AGENTS_OWN.test(`/${relative(path, file)}`)),
  );
  if (sources.length === 0) throw new FileError(path, 'this folder has nothing to import');
  return sources;
}

/** A sub-agent is a log of its own only if it was named, and not beside a session, as `*.jsonl` does. */
function waitsForSession(path: string, named: string[]): boolean {
  const isSessionBeside = (other: string): boolean =>
    dirname(other) === dirname(path) && TRANSCRIPT_FILE.test(other) && !isSubAgentFile(other);
  return (
    TRANSCRIPT_FILE.test(path) &&
    isSubAgentFile(path) &&
    (!named.includes(path) || named.some(isSessionBeside))
  );
}

/** Gives the files of the sub-agents that came with it. */
function importOne(source: string, shelf: Shelf, out: string): string[] {
  const isDocument = DOCUMENT_FILE.test(source);
  if (isDocument && isInside(out, source))
    throw new FileError(
      source,
      'it is in the logs folder already. Give --out to write it elsewhere',
    );
  if (/\.(?:gz|zst|zip)$/i.test(source))
    throw new FileError(source, 'it is compressed. Unpack it first');
  if (/\.mdx$/i.test(source))
    throw new FileError(
      source,
      'MDX is code, and is not imported. If you wrote it, copy it into the logs folder',
    );
  const images = new ImageFiles();
  const log = (isDocument ? fromDocument : fromSession)(source, images.store);
  report(source, log, shelf.put(log, images), images);
  return log.parts ?? [];
}

function report(
  source: string,
  log: Converted,
  { path, outcome, namesake }: Shelved,
  images: ImageFiles,
): void {
  const shown = isInside('.', path) ? relative('.', path) : path;
  console.log(`${source}: ${OUTCOMES[outcome](shown)}`);
  if (outcome !== 'written' && outcome !== 'updated') return;
  if (namesake)
    console.log(`  another log is called ${namesake}. Delete that one if this replaces it`);
  const masked = describeMasked(log.masked);
  console.log(`  masked ${masked || 'nothing'}`);
  if (log.skipped > 0) console.log(`  ${describeSkipped(log.skipped)}`);
  if (images.size > 0)
    console.log(`  has ${counted(images.size, 'image')}, in which nothing is masked`);
}

function reportingFaults(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const { message } = error as Error;
    console.error(error instanceof FileError ? message : `${path}: ${message}`);
    process.exitCode = 1;
  }
}
