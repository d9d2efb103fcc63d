import { counted } from '../../playground/counted';
import { nameOf, slugOf } from '../build/files';
import { mask, type MaskCounts } from './mask/mask';

export const LOG_FILE = /\.(md|markdown|mdx|txt|jsonl)$/i;
export const TRANSCRIPT_FILE = /\.jsonl$/i;

export function describeSkipped(count: number): string {
  return `skipped ${counted(count, 'broken line')}`;
}

/** A log's address below `/logs/`. */
export function logSlug(path: string): string {
  return slugOf(mask(nameOf(path)));
}

/** Some of a log's text, and the line of the file on which it starts. */
export interface Passage {
  text: string;
  line: number;
}

/** What every reader makes of a file. */
export interface Log {
  title: string;
  /** `YYYY-MM-DD`, perhaps followed by a space and `HH:MM`, as the author's clock had it. */
  date: string | undefined;
  draft: boolean;
  /** A sentence or two of plain text, for lists. */
  excerpt: string;
  /** The excerpt in full, if it was written apart from the text. */
  lead?: string;
  /** Its projects and other subjects. */
  tags: string[];
  /** The image file that stands for it, as its head names it. */
  picture?: Passage;
  /** The site that a plain text log was saved from. */
  source?: string;
  summary: Passage | undefined;
  /** An article is prose, a transcript is split into turns, and text has no markup at all. */
  kind: 'article' | 'transcript' | 'text';
  body: Passage;
}

/** A log with its secrets and home folders hidden. */
export interface MaskedLog extends Log {
  masked: MaskCounts;
}

/** The part of a passage from an offset on. */
export function passageFrom({ text, line }: Passage, offset: number): Passage {
  return { text: text.slice(offset), line: line + countLineBreaks(text.slice(0, offset)) };
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = -1; (at = text.indexOf('\n', at + 1)) >= 0;) count++;
  return count;
}

export function withoutLeadingBlanks(passage: Passage): Passage {
  return passageFrom(passage, /^[ \t\n]*/.exec(passage.text)![0].lastIndexOf('\n') + 1);
}
