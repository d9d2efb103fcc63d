// What `anchor import` adds to the Markdown format: turns that say what they are. docs/logs.mdx has the rules.
import { decodeEntities } from './entities';
import { passageFrom, withoutLeadingBlanks, type Passage } from './log';
import type { Note, ToolCall, Turn } from './turn';

const KINDS = 'user|assistant|tool|agent|thinking|compaction|interruption|output|notice';

export const BLOCK_OPENING = `<(?:details|div) data-log="(?:${KINDS})"(?: data-failed)?>`;
export const IMAGE = /<img data-log="image" src="([^"\n]*)"[^>\n]*>[ \t]*(?:\n|$)/y;

/** Inside a block, a line that could open or close one has one more backslash before it. */
const TAG_LINE = /^(?=\\*<\/?(?:details|div)\b)/gm;
const GUARD = /^\\(?=\\*<\/?(?:details|div)\b)/gm;

const OPENING =
  /^<(details|div) data-log="(\w+)"( data-failed)?>(?:\s*<summary>(?:<code>)?([^<]*)(?:<\/code>)?<\/summary>)?/;
const PRE = /\s*<pre( data-input)?><code(?: class="language-([^"]*)")?>([^]*?)<\/code><\/pre>/y;

export function guarded(text: string): string {
  return text.replace(TAG_LINE, '\\');
}

/** Reads the block that opens a passage. `length` is how much of the passage it took. */
export function readBlock(
  passage: Passage,
  split: (conversation: Passage) => Turn[],
): { turn: Turn; length: number } {
  const [opening, tag, kind, failed, summary = ''] = OPENING.exec(passage.text)!;
  const label = decodeEntities(summary);
  if (kind === 'tool' || kind === 'output') {
    const { input, result, end } = readListings(passage.text, opening.length);
    const turn: Turn =
      kind === 'tool'
        ? { role: 'tool', label, result, ...(input && { input }), ...(failed && { failed: true }) }
        : { role: 'note', kind, text: result ?? '', line: passage.line };
    return { turn, length: end };
  }

  const rest = passageFrom(passage, opening.length);
  const closing = new RegExp(`^</${tag}>[ \\t]*$`, 'm').exec(rest.text);
  const length = closing ? opening.length + closing.index + closing[0].length : passage.text.length;
  const { text, line } = withoutLeadingBlanks({
    ...rest,
    text: rest.text.slice(0, closing?.index),
  });
  if (kind === 'agent') {
    const turns = split({ text: text.replace(/^> ?/gm, ''), line });
    return { turn: { role: 'note', kind, label, turns }, length };
  }
  const said = { text: text.replace(GUARD, '').trimEnd(), line };
  if (kind === 'user' || kind === 'assistant') return { turn: { role: kind, ...said }, length };
  return { turn: { role: 'note', kind: kind as Note['kind'], ...said }, length };
}

function readListings(
  text: string,
  from: number,
): Pick<ToolCall, 'input' | 'result'> & { end: number } {
  const found: ReturnType<typeof readListings> = { result: undefined, end: from };
  PRE.lastIndex = from;
  for (let match; (match = PRE.exec(text)); found.end = PRE.lastIndex) {
    const [, isInput, language, escaped] = match;
    if (isInput) found.input = { text: decodeEntities(escaped), ...(language && { language }) };
    else found.result = decodeEntities(escaped);
  }
  return found;
}
