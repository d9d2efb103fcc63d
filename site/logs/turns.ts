import markdownIt from 'markdown-it';
import type { Passage } from './log';
import type { Turn } from './turn';

const { unescapeAll } = markdownIt().utils;

// The label is not escaped and may span lines. The result is escaped, and `details` may never close.
const CALL_OPENING = String.raw`<details>\s*<summary><code>((?:(?!</summary>)[^])*?)</code></summary>`;
const BEFORE_CALL = new RegExp(`^(?=${CALL_OPENING})`, 'gm');
/** A result that never closes ends at the next quote, since its own `>` marks are escaped. */
const RESULT = String.raw`<pre><code[^>]*>(?:([^]*?)</code></pre>|([^]*?)(?=\n>|$))`;
const TOOL_CALL = new RegExp(String.raw`${CALL_OPENING}(?:\s*${RESULT})?(?:\s*</details>)?`, 'y');
const QUOTE = /(?:>.*(?:\n|$))+/y;
/** The assistant's prose is sometimes wrapped in a bare tilde fence. */
const WRAPPED = /(~{3,})[ \t]*\n((?:.*\n)*?)\1[ \t]*(?:\n|$)/y;
export const FENCED = / {0,3}((`|~)\2{2,})(?!\2)[^`\n]*\n(?:.*\n)*? {0,3}\1\2*[ \t]*(?:\n|$)/y;
const STRAY_CLOSING = /<\/details>[ \t]*(?:\n|$)/y;
const LINE = /[^\n]*\n?/y;

/** Splits a Markdown transcript. Blockquotes are the human, and what is not a tool call is the assistant. */
export function splitTurns({ text, line }: Passage): Turn[] {
  // Cutting at each tool call first keeps a fence or a result that was left open from running past it.
  const starts = [0, ...Array.from(text.matchAll(BEFORE_CALL), ({ index }) => index)];
  return starts.flatMap((start, i) => {
    const part = { text: text.slice(start, starts[i + 1]), line };
    line += part.text.split('\n').length - 1;
    return turnsIn(part);
  });
}

function turnsIn({ text, line }: Passage): Turn[] {
  const turns: Turn[] = [];
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    at += match?.[0].length ?? 0;
    line += match ? match[0].split('\n').length - 1 : 0;
    return match;
  };
  const reply = (passage: Passage): void => {
    const last = turns.at(-1);
    if (last?.role === 'assistant') last.text += passage.text;
    else if (passage.text.trim() !== '') turns.push({ role: 'assistant', ...passage });
  };

  while (at < text.length) {
    const start = line;
    let match;
    if ((match = take(TOOL_CALL))) {
      const result = match.at(2) ?? match.at(3);
      turns.push({ role: 'tool', label: match[1], result: result && decodeEntities(result) });
    } else if ((match = take(QUOTE))) {
      turns.push(quotedTurn({ text: match[0].replace(/^> ?/gm, ''), line: start }));
    } else if ((match = take(WRAPPED))) {
      reply({ text: `\n${match[2]}\n`, line: start });
    } else if (take(STRAY_CLOSING)) {
      reply({ text: '\n', line: start });
    } else {
      reply({ text: (take(FENCED) ?? take(LINE))![0], line: start });
    }
  }
  return turns;
}

function quotedTurn(passage: Passage): Turn {
  const text = passage.text.trim();
  const call = /^(`+)((?:(?!\1)[^])+?`*)\1$/.exec(text);
  if (call) return { role: 'tool', label: call[2].trim(), result: undefined };
  if (text.startsWith('This session is being continued'))
    return { role: 'note', kind: 'compaction', ...passage };
  return { role: 'user', ...passage };
}

/** One entity at a time, since `unescapeAll` would also eat the backslashes of Windows paths. */
function decodeEntities(html: string): string {
  return html.replace(/&#?\w+;/g, (entity) => unescapeAll(entity));
}
