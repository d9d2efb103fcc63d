import {
  CallParenType,
  CollapseSimpleStatement,
  Config,
  formatCode,
  IndentType,
  LuaVersion,
  OutputVerification,
  QuoteStyle,
} from '@johnnymorganz/stylua/web';
import { leastChanged, type Formatted } from '../widths';

/** Lays out Lua with StyLua, whose WebAssembly must have been started. */
export async function formatLua(text: string, cursor: number): Promise<Formatted> {
  const { result } = await leastChanged(text, (width) => formatAt(text, width));
  return { text: result, cursor: samePlace(text, cursor, result) };
}

function formatAt(text: string, width: number): string {
  const config = Object.assign(Config.new(), {
    syntax: LuaVersion.Lua54,
    column_width: width,
    indent_type: IndentType.Spaces,
    indent_width: 2,
    quote_style: QuoteStyle.AutoPreferSingle,
    // `tune{…}` and `if done then return end` are the author's choice.
    call_parentheses: CallParenType.Input,
    collapse_simple_statement: CollapseSimpleStatement.Input,
  });
  try {
    return formatCode(text, config, undefined, OutputVerification.None);
  } catch (cause) {
    // StyLua throws a string, with a line for each complaint.
    const line = /\((\d+):\d+/.exec(String(cause))?.[1];
    throw new Error(`there is a syntax error${line ? `, at line ${line}` : ''}`, { cause });
  }
}

/** Formatting changes spaces and punctuation, so a place is known by the letters before it. */
function samePlace(before: string, cursor: number, after: string): number {
  let letters = before.slice(0, cursor).replace(/\W/g, '').length;
  let at = 0;
  while (letters > 0 && at < after.length) if (/\w/.test(after[at++])) letters--;
  const marks = /\W*$/.exec(before.slice(Math.max(0, cursor - 200), cursor))![0].replace(/\s/g, '');
  const [passed] = new RegExp(String.raw`^(\s*[^\w\s]){0,${marks.length}}`).exec(after.slice(at))!;
  return at + passed.length;
}
