import { statSync } from 'node:fs';
import { FileError } from '../../playground/headless/text-file';

const MAX_MEGABYTES = 500;

export function checkLogSize(path: string): void {
  if (statSync(path).size > MAX_MEGABYTES * 2 ** 20)
    throw new FileError(path, `a transcript can be up to ${MAX_MEGABYTES} MB`);
}

/** Escaping can take a log past the longest string that there can be, and a pattern's stack ends too. */
export function explainOverflow(path: string, error: unknown): unknown {
  if (!(error instanceof RangeError)) return error;
  const problem = `it is too large for one page (${error.message}). Split it, or cut its longest turn`;
  return new FileError(path, problem);
}
