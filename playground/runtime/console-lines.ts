import type { SourceLocation } from '../compiler/program';
import type { ConsoleLevel } from './console';

export const MAX_CONSOLE_LINES = 1000;
/** The most characters of any one text that leaves the sandbox. */
export const MAX_TEXT_LENGTH = 4000;
export const MAX_DETAIL_LENGTH = 24_000;

export interface ConsoleLine {
  level: ConsoleLevel;
  text: string;
  /** How many times in a row it was printed. */
  count: number;
  /** Where it was printed from. */
  at?: SourceLocation;
  /** The rows that it expands to, as JSON, so that they cost next to nothing until it does. */
  detail?: string;
}

/** Adds a line, collapsing a repeat and dropping the oldest past the limit. No line is changed in place. */
export function appendLine<Line extends ConsoleLine>(lines: Line[], line: Line): void {
  const last = lines.at(-1);
  const sameInside = !line.detail || line.detail === last?.detail;
  if (last?.text === line.text && last.level === line.level && sameInside) {
    lines[lines.length - 1] = { ...last, count: last.count + line.count };
  } else if (lines.push(line) > MAX_CONSOLE_LINES) {
    lines.shift();
  }
}

/** The milliseconds to leave after a batch. They grow with it, so a flood takes a small share of the page's time. */
export function pauseAfter(batch: readonly ConsoleLine[]): number {
  return batch.reduce(
    (pause, { text, detail = '' }) => pause + 0.4 + text.length / 5000 + detail.length / 50_000,
    100,
  );
}
