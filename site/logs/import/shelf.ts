import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileNameFor } from '../../../playground/project/file-name';
import { digest } from '../../build/digest';
import { filesIn } from '../../build/files';
import { linesOf } from '../jsonl/lines';
import { LOG_FILE, logSlug, TRANSCRIPT_FILE } from '../log';
import { writeLog, type Converted } from './converted';
import type { ImageFiles } from './images';
import type { Trail } from './trail';

const SESSION_LINE = /^session: *["']?(\d+-[\da-f]+)/;
const CHECKSUM_LINE = /^checksum: *["']?([\da-f]+)["']?$/;

export interface Shelved {
  path: string;
  /** An edited log is left as it is, and is `behind` if its source has grown since. */
  outcome: 'written' | 'updated' | 'unchanged' | 'edited' | 'behind' | 'fuller';
  /** The log that had the name which this one would have had. */
  namesake?: string;
}

/** The logs in a folder, and the sources that they were imported from. */
export class Shelf {
  readonly #slugs = new Set<string>();
  /** Each imported log's mark, by its path. */
  readonly #marks = new Map<string, string>();

  constructor(private readonly folder: string) {
    for (const path of filesIn(folder).filter((file) => LOG_FILE.test(file))) {
      this.#slugs.add(logSlug(path));
      const mark = TRANSCRIPT_FILE.test(path) ? undefined : headLine(path, SESSION_LINE);
      if (mark) this.#marks.set(path, mark);
    }
  }

  /** The log that was imported from a source, whatever it has been renamed to. */
  importOf(trail: Trail): string | undefined {
    const found = [...this.#marks].filter(([, mark]) => trail.passes(mark));
    return found.sort(([, a], [, b]) => parseInt(b) - parseInt(a)).at(0)?.[0];
  }

  /** A log that may have been imported from a source, even if that has been changed since. */
  anyImportOf(trail: Trail): string | undefined {
    return [...this.#marks].find(([, mark]) => trail.resembles(mark))?.[0];
  }

  put(log: Converted, images: ImageFiles): Shelved {
    const session = log.trail.mark;
    const earlier = this.importOf(log.trail);
    const before = earlier && headLine(earlier, CHECKSUM_LINE);
    if (earlier && before !== checksumOfFile(earlier))
      return { path: earlier, outcome: this.#marks.get(earlier) === session ? 'edited' : 'behind' };

    // Sub-agents have files of their own, which a copy of a session may lack.
    if (earlier && countAgents(linesOf(earlier)) > countAgents(log.body()))
      return { path: earlier, outcome: 'fuller' };

    const [path, namesake] = earlier ? [earlier] : this.#freePath(log.name);
    for (const [name, bytes] of images) {
      const file = join(dirname(path), name);
      // One that is there may have been painted over, to hide something.
      if (!existsSync(file)) writeWhole(file, [bytes]);
    }
    const checksum = digest(writeLog(log, { session }));
    if (checksum === before) return { path, outcome: 'unchanged' };
    writeWhole(path, writeLog(log, { session, checksum }));
    this.#slugs.add(logSlug(path));
    this.#marks.set(path, session);
    return { path, namesake, outcome: earlier ? 'updated' : 'written' };
  }

  #freePath(name: string): [path: string, namesake?: string] {
    const stem = fileNameFor(/[\p{L}\p{N}]/u.test(name) ? name : 'log', 'md').slice(0, -3);
    for (let count = 1; ; count++) {
      const path = join(this.folder, `${stem}${count > 1 ? `-${count}` : ''}.md`);
      if (!this.#slugs.has(logSlug(path)) && !existsSync(path))
        return [path, count > 1 ? stem : undefined];
    }
  }
}

/** What a pattern captures in a line of a file's front matter. */
function headLine(path: string, pattern: RegExp): string | undefined {
  let rules = 0;
  for (const line of linesOf(path)) {
    if (line.trim() === '---') rules++;
    if (rules !== 1 && line.trim()) break;
    if (pattern.test(line)) return pattern.exec(line)![1];
  }
  return undefined;
}

function countAgents(pieces: Iterable<string>): number {
  let count = 0;
  for (const piece of pieces) count += piece.match(/^<details data-log="agent"/gm)?.length ?? 0;
  return count;
}

/** Of all but the checksum's own line, and whatever line ends the file has been given. */
function checksumOfFile(path: string): string {
  function* pieces(): Generator<string> {
    let isPassed = false;
    for (const line of linesOf(path)) {
      if (!isPassed && CHECKSUM_LINE.test(line)) isPassed = true;
      else yield `${line}\n`;
    }
  }
  return digest(pieces());
}

/** Under a hidden name first, so that a full disk or Ctrl+C leaves no half of a file. */
function writeWhole(path: string, pieces: Iterable<string | Buffer>): void {
  mkdirSync(dirname(path), { recursive: true });
  const partial = join(dirname(path), `.importing-${process.pid}`);
  const file = openSync(partial, 'w');
  try {
    try {
      for (const piece of pieces) writeFileSync(file, piece);
    } finally {
      closeSync(file);
    }
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}
