import { clipped } from '../../playground/clipped';

/** What may follow `ts run`. */
export interface FenceOptions {
  /** A folder of `content` to run, in place of the fence's own code. */
  project?: string;
  caption?: string;
  /** Whether the code is folded under the game until the reader asks for it. */
  fold: boolean;
}

/** A longer line is no fence that anyone wrote, and would overflow the pattern's stack. */
const MAX_LENGTH = 100_000;
const KNOWN = 'Its options are project=FOLDER, caption="TEXT" and fold';

/** The words after a fence's opening backticks. Quotes keep a phrase together. */
export function wordsOf(info: string): string[] {
  return info.slice(0, MAX_LENGTH).match(/(?:"(?:\\.|[^"\\])*"|“[^“”]*”|\\"|\S)+/g) ?? [''];
}

export function fenceOptions(info: string, refuse: (problem: string) => never): FenceOptions {
  const options: FenceOptions = { fold: false };
  for (const word of wordsOf(info).slice(2)) {
    const [, name, value] = /^(\w+)=(.*)$/.exec(word) ?? [];
    if (word === 'fold') options.fold = true;
    else if (name === 'project' || name === 'caption')
      options[name] = value.replace(/^["“](.*)["”]$/, '$1').replaceAll('\\"', '"');
    else refuse(`a run fence has no option "${clipped(word)}". ${KNOWN}`);
  }
  return options;
}
