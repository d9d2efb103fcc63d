import { guarded } from '../blocks';
import { encodeEntities } from '../entities';
import { changedSlices, SLICE } from '../slices';
import type { Message, Note, ToolCall, Turn } from '../turn';
import { splitTurns } from '../turns';

/** Some Markdown, made as it is asked for. */
type Pieces = Iterable<string>;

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
  yield* joinTurns(turns);
  if (turns.length > 0) yield '\n';
}

function* joinTurns(turns: readonly Turn[]): Pieces {
  for (const [index, turn] of turns.entries()) {
    if (index > 0) yield '\n\n';
    yield* writeTurn(turn, turns[index - 1]);
    for (const source of (turn.role !== 'note' && turn.images) || [])
      yield `\n\n<img data-log="image" src="${attribute(source)}" alt="">`;
  }
}

function writeTurn(turn: Turn, previous: Turn | undefined): Pieces {
  if (turn.role === 'tool') return writeCall(turn);
  if (turn.role !== 'note') return writeMessage(turn, previous);
  if (turn.kind === 'agent')
    return folded('agent', encodeEntities(turn.label), [quoted(joinTurns(turn.turns))]);
  const text = turn.kind === 'output' ? listing(turn.text) : changedSlices(turn.text, guarded);
  const name = NOTE_NAMES[turn.kind];
  return name ? folded(turn.kind, name, [text]) : wrapped(turn.kind, text);
}

/** As a plain quote or plain prose wherever that reads back the same, and otherwise with its role spelt out. */
function writeMessage({ role, text }: Message, previous: Turn | undefined): Pieces {
  const speltOut = wrapped(role, changedSlices(text, guarded));
  // Reading a vast message back would take too much memory.
  if (text.length > SLICE) return speltOut;
  const plain = role === 'user' ? [...quoted([text])].join('') : text;
  const [first, next] = splitTurns({ text: `${plain}\n\n>\n\`\`\`\n~~~\n`, line: 1 });
  const readsBack = first.role === role && first.text.trimEnd() === text && next?.role === 'user';
  const isReplyUnsafe =
    previous?.role === 'assistant' || MARKUP_LINE.test(text) || hasOpenFence(text);
  return readsBack && (role === 'user' || !isReplyUnsafe) ? [plain] : speltOut;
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

function writeCall({ label, input, result, failed }: ToolCall): Pieces {
  const parts: Pieces[] = [];
  if (input) parts.push(listing(input.text, ' data-input', input.language));
  if (result !== undefined) parts.push(listing(result));
  return folded(
    'tool',
    `<code>${encodeEntities(label)}</code>`,
    parts,
    failed ? ' data-failed' : '',
  );
}

function* listing(text: string, flag = '', language?: string): Pieces {
  const named = language ? ` class="language-${attribute(language)}"` : '';
  yield `<pre${flag}><code${named}>`;
  yield* changedSlices(text, encodeEntities);
  yield '</code></pre>';
}

function* folded(kind: string, summary: string, parts: Pieces[], flag = ''): Pieces {
  yield `<details data-log="${kind}"${flag}>\n<summary>${summary}</summary>\n\n`;
  for (const part of parts) {
    yield* part;
    yield '\n\n';
  }
  yield '</details>';
}

function* wrapped(kind: string, text: Pieces): Pieces {
  yield `<div data-log="${kind}">\n\n`;
  yield* text;
  yield '\n\n</div>';
}

/** Piece by piece, since a sub-agent can be most of a transcript. */
function* quoted(pieces: Pieces): Pieces {
  let isInLine = false;
  const quote = (line: string): string => {
    const mark = isInLine ? '' : line === '\n' ? '>' : '> ';
    isInLine = !line.endsWith('\n');
    return mark + line;
  };
  for (const piece of pieces) yield piece.replace(/[^\n]+\n?|\n/g, quote);
  if (!isInLine) yield '>';
}

function attribute(text: string): string {
  return encodeEntities(text).replaceAll('"', '&quot;');
}
