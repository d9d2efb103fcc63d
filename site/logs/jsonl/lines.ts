import { closeSync, openSync, readSync } from 'node:fs';

const CHUNK = 1 << 16;

/** A file's lines, without their ends or a byte-order mark. Only one is in memory at a time. */
export function* linesOf(path: string): Generator<string> {
  const file = openSync(path, 'r');
  try {
    const decoder = new TextDecoder();
    const bytes = Buffer.alloc(CHUNK);
    let line = '';
    let isAfterCR = false;
    for (let size; (size = readSync(file, bytes)) > 0;) {
      const text = decoder.decode(bytes.subarray(0, size), { stream: true });
      // A CRLF can lie across two chunks.
      const [first, ...others] = text
        .slice(isAfterCR && text[0] === '\n' ? 1 : 0)
        .split(/\r\n?|\n/);
      isAfterCR = text.endsWith('\r');
      line += first;
      for (const next of others) {
        yield line;
        line = next;
      }
    }
    if (line) yield line;
  } finally {
    closeSync(file);
  }
}
