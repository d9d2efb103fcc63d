import { stringify } from 'yaml';
import type { MaskCounts } from '../mask/mask';
import { SUMMARY_PLACE } from '../read-markdown';
import type { Trail } from './trail';

/** A log that has been made from a source, and is ready to be written. */
export interface Converted {
  /** What its file should be called, in any spelling and with no extension. */
  name: string;
  fields: Record<string, string>;
  summary?: string;
  /** In pieces that are made when they are asked for, since it may be hundreds of megabytes. */
  body: () => Iterable<string>;
  masked: MaskCounts;
  /** How many lines of the source could not be read. */
  skipped: number;
  trail: Trail;
  /** Other files that were read into it. */
  parts?: string[];
}

/** The whole file, in pieces. */
export function* writeLog(
  { fields, summary, body }: Converted,
  more: Record<string, string> = {},
): Generator<string> {
  const head = stringify(
    { ...fields, ...more },
    { schema: 'failsafe', lineWidth: 0, blockQuote: false },
  );
  yield `---\n${head}---\n\n## Summary\n\n${summary?.trim() || SUMMARY_PLACE}\n\n---\n\n`;
  yield* body();
}
