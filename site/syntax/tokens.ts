import { StringStream } from '@codemirror/language';
import { loadGrammar } from './languages';

/** Each is a class, `token-keyword` for one, in the colour that the editor gives it. */
type TokenKind = 'keyword' | 'string' | 'constant' | 'function' | 'comment';

export interface Token {
  from: number;
  to: number;
  kind: TokenKind;
}

const STYLES: Record<TokenKind, string> = {
  keyword: 'keyword operator meta',
  string: 'string regexp',
  constant: 'number atom bool null self attribute',
  function: 'function builtin type typeName className tag',
  comment: 'comment',
};
const KINDS = new Map(
  Object.entries(STYLES).flatMap(([kind, styles]) =>
    styles.split(' ').map((style) => [style, kind as TokenKind]),
  ),
);

/** A longer line is minified or is data. */
const MAX_LINE_LENGTH = 1000;
/** A grammar may change its state a few times before it takes a character. */
const MAX_STALLS = 10;

/** The stretches of some code that have a colour, in order. */
export async function tokensOf(code: string, language: string): Promise<Token[]> {
  const grammar = await loadGrammar(language);
  const state = grammar.startState?.(2) ?? {};
  const tokens: Token[] = [];
  let offset = 0;
  for (const line of code.split('\n')) {
    const stream = new StringStream(line.length > MAX_LINE_LENGTH ? '' : line, 4, 2);
    if (line === '') grammar.blankLine?.(state, 2);
    for (let stalls = 0; !stream.eol() && stalls < MAX_STALLS; stream.start = stream.pos) {
      const style = grammar.token(stream, state);
      stalls = stream.pos > stream.start ? 0 : stalls + 1;
      const kind = style && stalls === 0 && kindOf(style, stream);
      if (!kind) continue;
      const last = tokens.at(-1);
      if (last?.kind === kind && last.to === offset + stream.start) last.to = offset + stream.pos;
      else tokens.push({ from: offset + stream.start, to: offset + stream.pos, kind });
    }
    offset += line.length + 1;
  }
  return tokens;
}

function kindOf(style: string, stream: StringStream): TokenKind | undefined {
  const isCalled = stream.peek() === '(' && /^(variable|property|def)/.test(style);
  return isCalled ? 'function' : KINDS.get(style.split(/[ .-]/, 1)[0]);
}
