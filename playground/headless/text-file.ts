import { readFileSync } from 'node:fs';
import type * as z from 'zod/mini';
import { decodeText, NOT_TEXT } from '../project/folder';
import { parseJson } from '../project/parse-json';

/** Something is wrong with one of the user's files. The message starts with its path. */
export class FileError extends Error {
  name = 'FileError';

  constructor(path: string, problem: string, line?: number) {
    super(`${path}${line === undefined ? '' : `:${line}`}: ${problem}`);
  }
}

export function readText(path: string): string {
  const text = decodeText(readFileSync(path));
  if (text === undefined) throw new FileError(path, NOT_TEXT);
  return text;
}

export function readJson<Schema extends z.ZodMiniType>(
  path: string,
  schema: Schema,
): z.infer<Schema> {
  return parseJson(readText(path), schema, (problem) => new FileError(path, problem));
}
