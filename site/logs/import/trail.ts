import { digest } from '../../build/digest';

/**
 * Knows a source again after it has grown. An imported log keeps a mark: how many lines its source had, and a
 * hash of them. Ids and names alone will not do, since copies share them and some agents give none.
 */
export class Trail {
  /** The session's id, or else its file's name. */
  id = '';
  /** What a source keeps even if it is renamed or scrubbed: the session's id, or else its first line. */
  origin: string | undefined;
  readonly #hashes: string[] = [];

  add(line: string): void {
    this.origin ??= line;
    this.#hashes.push(digest([this.#hashes.at(-1) ?? '', line]));
  }

  get mark(): string {
    return this.#markAt(this.#hashes.length);
  }

  /** Whether this source is the one that left a mark, or has grown from it. */
  passes(mark: string): boolean {
    const length = parseInt(mark);
    return length <= this.#hashes.length && mark === this.#markAt(length);
  }

  /** Whether a mark may be of this source, however that has changed. */
  resembles(mark: string): boolean {
    return mark.endsWith(this.#originMark);
  }

  get #originMark(): string {
    return digest([this.origin ?? '']).slice(0, 8);
  }

  #markAt(length: number): string {
    return `${length}-${digest([this.id, this.#hashes[length - 1] ?? ''])}${this.#originMark}`;
  }
}
