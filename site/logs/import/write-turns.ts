import { guarded } from '../blocks';
import { encodeEntities } from '../entities';
import type { Message, Note, ToolCall, Turn } from '../turn';
import { splitTurns } from '../turns';

const NOTE_NAMES: Record<Note['kind'], string> = {
  thinking: 'Thinking',
  compaction: 'Summary of the conversation so far',
  output: 'Output',
  interruption: '',
  notice: '',
};

/** A line that `splitTurns` takes for markup even inside a fence, or inside a reply that is cut in two. */
const MARKUP_LINE = /^<(?:\/?details|\w+ data-log)/m;

/** Tidy turns as Markdown, in pieces. `splitTurns` reads the same turns from it, whatever their text. */
export function* writeTurns(turns: readonly Turn[]): Generator<string> {
  for (const [index, turn] of turns.entries()) {
    yield `${index > 0 ? '\n' : ''}${writeTurn(turn, turns[index - 1])}\n`;
    for (const source of (turn.role !== 'note' && turn.images) || [])
      yield `\n<img data-log="image" src="${attribute(source)}" alt="">\n`;
  }
}

function writeTurn(turn: Turn, previous: Turn | undefined): string {
  if (turn.role === 'tool') return writeCall(turn);
  if (turn.role !== 'note') return writeMessage(turn, previous);
  if (turn.kind === 'agent')
    return folded('agent', encodeEntities(turn.label), [
      quoted([...writeTurns(turn.turns)].join('').slice(0, -1)),
    ]);
  const text = turn.kind === 'output' ? listing(turn.text) : guarded(turn.text);
  const name = NOTE_NAMES[turn.kind];
  return name ? folded(turn.kind, name, [text]) : wrapped(turn.kind, text);
}

/** As a plain quote or plain prose wherever that reads back the same, and otherwise with its role spelt out. */
function writeMessage({ role, text }: Message, previous: Turn | undefined): string {
  const plain = role === 'user' ? quoted(text) : text;
  const [first, next] = splitTurns({ text: `${plain}\n\n>\n\`\`\`\n~~~\n`, line: 1 });
  const readsBack = first.role === role && first.text.trimEnd() === text && next?.role === 'user';
  const isReplyUnsafe =
    previous?.role === 'assistant' || MARKUP_LINE.test(text) || hasOpenFence(text);
  return readsBack && (role === 'user' || !isReplyUnsafe) ? plain : wrapped(role, guarded(text));
}

/** One that is left open would swallow what the author adds after it. */
function hasOpenFence(text: string): boolean {
  let open = '';
  for (const [, marks, rest] of text.matchAll(/^ {0,3}(`{3,}|~{3,})(.*)/gm)) {
    if (!open) open = marks;
    else if (marks.startsWith(open) && rest.trim() === '') open = '';
    // The two readers of this file would not agree on whether it opens a fence.
    if (rest.includes('`')) return true;
  }
  return open !== '';
}

function writeCall({ label, input, result, failed }: ToolCall): string {
  const parts: string[] = [];
  if (input) parts.push(listing(input.text, ' data-input', input.language));
  if (result !== undefined) parts.push(listing(result));
  return folded(
    'tool',
    `<code>${encodeEntities(label)}</code>`,
    parts,
    failed ? ' data-failed' : '',
  );
}

function listing(text: string, flag = '', language?: string): string {
  const named = language ? ` class="language-${attribute(language)}"` : '';
  return `<pre${flag}><code${named}>${encodeEntities(text)}</code></pre>`;
}

function folded(kind: string, summary: string, parts: string[], flag = ''): string {
  return [
    `<details data-log="${kind}"${flag}>\n<summary>${summary}</summary>`,
    ...parts,
    '</details>',
  ].join('\n\n');
}

function wrapped(kind: string, text: string): string {
  return `<div data-log="${kind}">\n\n${text}\n\n</div>`;
}

function quoted(text: string): string {
  return text
    .split('\n')
    .map((line) => (line ? `> ${line}` : '>'))
    .join('\n');
}

function attribute(text: string): string {
  return encodeEntities(text).replaceAll('"', '&quot;');
}
