import { BLOCK_OPENING, IMAGE, readBlock } from './blocks';
import { decodeEntities } from './entities';
import { fencesIn } from './fences';
import { harnessTurn } from './harness';
import { countLineBreaks, type Passage } from './log';
import type { Turn } from './turn';

// The label is not escaped and may span lines. The result is escaped, and `details` may never close.
const CALL_OPENING = String.raw`<details>\s*<summary><code>((?:(?!</summary>|\n<details>\s*<summary><code>)[^])*?)</code></summary>`;
const BEFORE_PART = new RegExp(`^(?=${BLOCK_OPENING}|${CALL_OPENING})`, 'gm');
const BLOCK = new RegExp(`^${BLOCK_OPENING}`);
/** A result that never closes ends at the next quote, since its own `>` marks are escaped. */
const RESULT = String.raw`<pre><code[^>]*>(?:([^]*?)</code></pre>|([^]*?)(?=\n>|$))`;
const TOOL_CALL = new RegExp(String.raw`${CALL_OPENING}(?:\s*${RESULT})?(?:\s*</details>)?`, 'y');
const QUOTE = />[^]*?(?:\n(?!>)|$)/y;
/** The assistant's prose is sometimes wrapped in a bare tilde fence. */
const WRAPPED = /(~{3,})[ \t]*\n([^]*?)(?<=\n)\1[ \t]*(?:\n|$)/y;
const WRAPPER = /^(~{3,})[ \t]*$/gm;
const STRAY_CLOSING = /<\/details>[ \t]*(?:\n|$)/y;
const LINE = /[^\n]*\n?/y;
/** What sub-agents say below this is shown as it was written. */
const MAX_AGENT_DEPTH = 16;

/** Splits a Markdown transcript. Blockquotes are the human, and what is not a tool call is the assistant. */
export function splitTurns({ text, line }: Passage, depth = 0): Turn[] {
  // Cutting at each tool call first keeps a fence or a result that was left open from running past it.
  const starts = [0, ...Array.from(text.matchAll(BEFORE_PART), ({ index }) => index)];
  return starts.flatMap((start, i) => {
    const part = { text: text.slice(start, starts[i + 1]), line };
    line += countLineBreaks(part.text);
    return turnsIn(part, depth);
  });
}

function turnsIn({ text, line }: Passage, depth: number): Turn[] {
  const turns: Turn[] = [];
  let at = 0;
  const advance = (length: number): void => {
    line += countLineBreaks(text.slice(at, at + length));
    at += length;
  };
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) advance(match[0].length);
    return match;
  };
  const fenceAt = fencesIn(text);
  /** The last of each length closes the others, and opens nothing: a search for its end would be in vain. */
  const wrappers = new Map(Array.from(text.matchAll(WRAPPER), (match) => [match[1], match.index]));
  const unclosed = new Set(wrappers.values());
  const splitAgent = (agent: Passage): Turn[] =>
    depth < MAX_AGENT_DEPTH
      ? splitTurns(agent, depth + 1)
      : [{ role: 'note', kind: 'output', ...agent }];
  const block = BLOCK.test(text) ? readBlock({ text, line }, splitAgent) : undefined;
  const reply = (passage: Passage): void => {
    const last = turns.at(-1);
    if (last?.role === 'assistant' && last !== block?.turn) last.text += passage.text;
    else if (passage.text.trim() !== '') turns.push({ role: 'assistant', ...passage });
  };

  if (block) {
    turns.push(block.turn);
    advance(block.length);
  }
  while (at < text.length) {
    const start = line;
    const last = turns.at(-1);
    let match, fence;
    if ((match = take(TOOL_CALL))) {
      const result = match.at(2) ?? match.at(3);
      turns.push({ role: 'tool', label: match[1], result: result && decodeEntities(result) });
    } else if ((match = take(QUOTE))) {
      turns.push(quotedTurn({ text: match[0].replace(/^> ?/gm, ''), line: start }));
    } else if (!unclosed.has(at) && (match = take(WRAPPED))) {
      reply({ text: `\n${match[2]}\n`, line: start });
    } else if (take(STRAY_CLOSING)) {
      reply({ text: '\n', line: start });
    } else if (last && last.role !== 'note' && (match = take(IMAGE))) {
      (last.images ??= []).push(decodeEntities(match[1]));
    } else if ((fence = fenceAt(at))) {
      advance(fence.length);
      const [opening, ...rest] = fence.trim().split('\n');
      const said = /\w/.test(opening) ? undefined : harnessTurn(rest.slice(0, -1).join('\n'));
      // A command in a fence may be the assistant's example, so only what is not speech is set apart.
      if (said?.role === 'note') turns.push({ ...said, line: start });
      else reply({ text: fence, line: start });
    } else {
      reply({ text: take(LINE)![0], line: start });
    }
  }
  return turns;
}

/** What is inside a text that is one code span, and not a fence. */
function loneCodeSpan(text: string): string | undefined {
  const [ticks] = /^`*/.exec(text)!;
  if (!ticks || !text.endsWith(ticks) || /^`{3,}[^`\n]*\n/.test(text)) return undefined;
  const inside = text.slice(ticks.length, -ticks.length);
  // A label that ends in a backtick was not escaped.
  return inside.replace(/(?<!`)`+$/, '').includes(ticks) ? undefined : inside.trim();
}

function quotedTurn(passage: Passage): Turn {
  const text = passage.text.trim();
  const call = loneCodeSpan(text);
  if (call) return { role: 'tool', label: call, result: undefined };
  if (text.startsWith('This session is being continued'))
    return { role: 'note', kind: 'compaction', ...passage };
  return { role: 'user', ...passage, ...harnessTurn(text) } as Turn;
}
