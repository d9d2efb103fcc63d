import type { Finding } from '../answers';

interface SyntaxProblem {
  line: number;
  message: string;
}

/** Lua names a line and the token that it stopped at, which is underlined if it can be found. */
export function findingOf(
  text: string,
  { line, message }: SyntaxProblem,
  stumbles: number[],
): Finding {
  const lines = text.split('\n');
  // At the end of the file, Lua's line may be empty, where an underline would not show.
  let index = Math.min(Math.max(line, 1), lines.length) - 1;
  while (index > 0 && !lines[index].trim()) index--;
  const start = lines.slice(0, index).reduce((total, { length }) => total + length + 1, 0);
  const whole = lines[index];
  const finding = { severity: 'error' as const, message, fixes: [] };

  const token = /near '(.+)'$/.exec(message)?.[1];
  if (token && whole.includes(token)) {
    // The token may come twice in the line. The editor's parser stumbles at or just before the right one.
    const stumble = stumbles.find((at) => at >= start && at <= start + whole.length) ?? start;
    const after = whole.indexOf(token, stumble - start);
    const from = start + (after < 0 ? whole.lastIndexOf(token) : after);
    return { ...finding, from, to: from + token.length };
  }
  const indent = whole.length - whole.trimStart().length;
  return { ...finding, from: start + indent, to: start + Math.max(indent, whole.trimEnd().length) };
}
