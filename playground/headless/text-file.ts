import { readFileSync } from 'node:fs';
import en from 'zod/v4/locales/en.js';
import type * as z from 'zod/mini';
import { decodeText, NOT_TEXT } from '../project/folder';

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
  const result = schema.safeParse(parseJson(path), { error: en().localeError });
  if (result.success) return result.data;
  const [{ path: keys, message }] = result.error.issues;
  throw new FileError(path, keys.length > 0 ? `${keys.join('.')}: ${message}` : message);
}

function parseJson(path: string): unknown {
  const text = readText(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new FileError(path, `this is not valid JSON. ${(error as Error).message}`);
  }
}
