import { closeSync, openSync, readSync } from 'node:fs';

const CHUNK = 1 << 16;

/** A file's lines, without their ends or a byte-order mark. Only one is in memory at a time. */
export function* linesOf(path: string): Generator<string> {
  const file = openSync(path, 'r');
  try {
    const decoder = new TextDecoder();
    const bytes = Buffer.alloc(CHUNK);
    let line = '';
    for (let size; (size = readSync(file, bytes)) > 0;) {
      const [first, ...others] = decoder
        .decode(bytes.subarray(0, size), { stream: true })
        .split('\n');
      line += first;
      for (const next of others) {
        yield line.replace(/\r$/, '');
        line = next;
      }
    }
    if (line) yield line.replace(/\r$/, '');
  } finally {
    closeSync(file);
  }
}
