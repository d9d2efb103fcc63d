import { createHash, randomUUID } from 'node:crypto';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

const KEPT_RESULTS = 20;

export function hashOf(inputs: unknown): string {
  return createHash('sha256').update(JSON.stringify(inputs)).digest('hex').slice(0, 32);
}

/**
 * The result of `compute`, kept as JSON under `key`. Builds that run side by side may each compute
 * it, but none ever reads half a file.
 */
export async function cached<Result>(
  folder: string,
  key: string,
  compute: () => Promise<Result>,
): Promise<Result> {
  const path = join(folder, `${key}.json`);
  try {
    return JSON.parse(readFileSync(path, 'utf8')) as Result;
  } catch {
    const result = await compute();
    const draft = join(folder, `${randomUUID()}.tmp`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(draft, JSON.stringify(result));
    renameSync(draft, path);
    dropOldest(folder);
    return result;
  }
}

function dropOldest(folder: string): void {
  const files = readdirSync(folder)
    .map((name) => join(folder, name))
    .map((path) => ({ path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time);
  for (const { path } of files.slice(KEPT_RESULTS)) rmSync(path, { force: true });
}
