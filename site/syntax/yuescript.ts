import type { StreamParser, StringStream } from '@codemirror/language';

/** Something that has been opened: a string, a long comment, or the code in a string's `#{}`. */
interface Open {
  style: 'string' | 'comment' | 'code';
  closer: string;
}

const words = (list: string): Set<string> => new Set(list.split(/\s+/));
const KEYWORDS = words(`and as break catch class close const continue do else elseif export extends
  for from global goto if import in local macro not or repeat return switch then try unless until
  using when while with`);
const CONSTANTS = words('true false nil self super');

const NAME = /^[\p{L}_][\p{L}\d_]*/u;
const NUMBER =
  /^(?:0x[\da-f_.]+(?:p[+-]?\d+)?|0b[01_]+|(?:\d[\d_]*(?:\.\d[\d_]*)?|\.\d+)(?:e[+-]?\d+)?)/i;
/** After a name: arguments, with brackets or without, or the function that it is being given. */
const CALL = /^(?:[("']|!(?!=)| +(?:["'{@\d(]|[-#][\w@]|[-=]>))/;
const DEFINITION = /^ *[:=] *(?:\([^()]*\) *)?[-=]>/;

/** YueScript, and MoonScript, which it extends. */
export const yuescript: StreamParser<Open[]> = {
  name: 'yuescript',
  startState: () => [],
  token(stream, open) {
    const inner = open.at(-1);
    return inner && inner.style !== 'code' ? quoted(stream, open, inner) : code(stream, open);
  },
};

function quoted(stream: StringStream, open: Open[], { style, closer }: Open): string {
  if (closer === '"' && stream.match('#{')) {
    open.push({ style: 'code', closer: '}' });
    return 'operator';
  }
  if (stream.match(closer)) open.pop();
  else if (stream.next() === '\\' && closer.length === 1) stream.next();
  return style;
}

function code(stream: StringStream, open: Open[]): string | null {
  if (stream.eatSpace()) return null;
  if (stream.match(/^(?:--)?\[=*\[/)) {
    const style = stream.current().startsWith('-') ? 'comment' : 'string';
    open.push({ style, closer: stream.current().replace('--', '').replaceAll('[', ']') });
    return style;
  }
  if (stream.match(/^--.*/)) return 'comment';
  if (stream.match(/^["']/)) {
    open.push({ style: 'string', closer: stream.current() });
    return 'string';
  }
  if (open.length > 0 && stream.match(/^[{}]/)) {
    if (stream.current() === '{') open.push({ style: 'code', closer: '}' });
    else open.pop();
    return open.at(-1)?.style === 'string' ? 'operator' : null;
  }
  if (stream.match(NUMBER)) return 'number';
  if (stream.match(/^@@?\w*/)) return 'self';
  if (stream.match(/^(?:\\|::|\$)[a-z_]\w*/i)) return 'function';
  if (stream.match(NAME)) return name(stream);
  if (stream.match(/^(?:\.{2,3}|[-+*/%^#=<>~!?|&])/)) return 'operator';
  stream.next();
  return null;
}

function name(stream: StringStream): string | null {
  const word = stream.current();
  const before = stream.string.slice(0, stream.start);
  const after = stream.string.slice(stream.pos);
  if (DEFINITION.test(after)) return 'function';
  // A field or a key may be spelt like a keyword.
  if (/^:(?!:)/.test(after)) return null;
  if (!/(?<!\.)\.$/.test(before)) {
    if (KEYWORDS.has(word)) return 'keyword';
    if (CONSTANTS.has(word)) return 'atom';
  }
  if (/\b(?:class|extends) +$/.test(before)) return 'className';
  const argument = after.startsWith(' ') && NAME.exec(after.trimStart())?.[0];
  return CALL.test(after) || (argument && !KEYWORDS.has(argument)) ? 'function' : null;
}
