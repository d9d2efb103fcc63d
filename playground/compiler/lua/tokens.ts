/** A word, a number, a sign or a string of Lua. A string's text is what stands between its quotes. */
export interface Token {
  kind: 'name' | 'number' | 'string' | 'sign';
  text: string;
}

const TOKEN = new RegExp(
  [
    String.raw`--\[(?<note>=*)\[[^]*?(?:\]\k<note>\]|$)|--.*`,
    String.raw`\[(?<level>=*)\[(?<long>[^]*?)(?:\]\k<level>\]|$)`,
    String.raw`(?<quote>['"])(?<short>(?:\\[^]|(?!\k<quote>)[^\\\n])*)\k<quote>?`,
    String.raw`(?<name>[A-Za-z_]\w*)`,
    String.raw`(?<number>\d(?:\w|\.(?!\.))*)`,
    String.raw`(?<sign>\.{2,3}|[=~<>]=|\S)`,
  ].join('|'),
  'g',
);

/** Enough of a reading to find calls and paths without the Lua runtime. Any text will do. */
export function tokensOf(source: string): Token[] {
  return [...source.matchAll(TOKEN)].flatMap(({ groups }): Token[] => {
    const { long, short, name, number, sign } = groups!;
    const string = long ?? short?.replace(/\\([\\'"])/g, '$1');
    if (string !== undefined) return [{ kind: 'string', text: string }];
    if (name) return [{ kind: 'name', text: name }];
    if (number) return [{ kind: 'number', text: number }];
    return sign ? [{ kind: 'sign', text: sign }] : [];
  });
}

/** Whether a token is one of these words or signs, and not a string that holds one. */
export function is(token: Token | undefined, ...texts: string[]): boolean {
  return token !== undefined && token.kind !== 'string' && texts.includes(token.text);
}

/** Where the first argument stands, for each call of a global function. */
export function callsOf(name: string, tokens: Token[]): number[] {
  return tokens.flatMap((token, at) => {
    if (!is(token, name) || is(tokens[at - 1], '.', ':', 'function')) return [];
    const next = tokens.at(at + 1);
    if (is(next, '(')) return at + 2;
    return next?.kind === 'string' || is(next, '{') ? at + 1 : [];
  });
}

/** The string at a place, unless it is only the start of a longer one. */
export function wholeString(tokens: Token[], at: number): string | undefined {
  const token = tokens.at(at);
  return token?.kind === 'string' && !is(tokens[at + 1], '..') ? token.text : undefined;
}
