import { createHash } from 'node:crypto';

/** Sixteen hex digits. Imported logs keep these, so how they are made must not change. */
export function digest(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 16);
}
