import type { ConsoleLevel } from './console';

export const MAX_CONSOLE_LINES = 1000;
/** The most characters of any one text that leaves the sandbox. */
export const MAX_TEXT_LENGTH = 4000;

export interface ConsoleLine {
  level: ConsoleLevel;
  text: string;
  /** How many times in a row it was printed. */
  count: number;
}

/** Adds a line, collapsing a repeat and dropping the oldest past the limit. No line is changed in place. */
export function appendLine<Line extends ConsoleLine>(lines: Line[], line: Line): void {
  const last = lines.at(-1);
  if (last?.text === line.text && last.level === line.level) {
    lines[lines.length - 1] = { ...last, count: last.count + line.count };
  } else if (lines.push(line) > MAX_CONSOLE_LINES) {
    lines.shift();
  }
}
