import { isRunFence } from '../markdown/fence';

const FENCE = /^(`{3,})([^`\n]+)\n(?:.*\n)*?\1`*[ \t]*$/gm;

export interface Piece {
  text: string;
  /** Where it starts in the whole. */
  index: number;
  runs: boolean;
}

/** Cuts plain text at its run fences, which are the only markup that it has. */
export function splitAtRunFences(whole: string): Piece[] {
  const fences = new RegExp(FENCE);
  const pieces: Piece[] = [];
  let at = 0;
  for (let match; (match = fences.exec(whole));) {
    const { 0: text, 2: info, index } = match;
    if (isRunFence(info)) {
      pieces.push(
        { text: whole.slice(at, index), index: at, runs: false },
        { text, index, runs: true },
      );
      at = fences.lastIndex;
    } else {
      // Saved pages cut listings short, so another fence may never have been closed.
      fences.lastIndex = index + 1;
    }
  }
  return [...pieces, { text: whole.slice(at), index: at, runs: false }];
}
