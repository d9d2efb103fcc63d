import { isRunFence } from '../markdown/fence';
import { fencesIn } from './fences';

const OPENING = /^`{3,}([^`\n]+)$/gm;

export interface Piece {
  text: string;
  runs: boolean;
}

/** Cuts plain text at its run fences, which are the only markup that it has. */
export function splitAtRunFences(whole: string): Piece[] {
  const fenceAt = fencesIn(whole);
  const pieces: Piece[] = [];
  let at = 0;
  // Saved pages cut listings short, so any other fence may never have been closed.
  for (const { 1: info, index } of whole.matchAll(OPENING)) {
    const text = index >= at && isRunFence(info) && fenceAt(index)?.trimEnd();
    if (!text) continue;
    pieces.push({ text: whole.slice(at, index), runs: false }, { text, runs: true });
    at = index + text.length;
  }
  return [...pieces, { text: whole.slice(at), runs: false }];
}
