import type { Said } from '../harness';
import type { Note, ToolCall, Turn } from '../turn';
import { blocksOf, imagesIn, textOf, textsIn, type Fields } from './fields';
import { toolCall } from './tool-call';

/** What a reader makes of one file. */
export interface Transcript {
  turns: Turn[];
  id?: string;
  title?: string;
  /** In the form of `Log.date`, for a file whose records have no time. */
  date?: string;
}

/** One agent's format. It is given each record in turn, so that no file need be in memory. */
export interface Reader {
  read(record: Fields): void;
  finish(): Transcript;
}

/** Gathers turns in order, and gives each result to its call. */
export class Conversation {
  readonly turns: Turn[] = [];
  /** Where the session ran. */
  folder = '';
  /** What each call that might start a sub-agent asked of it. */
  readonly briefs = new Map<ToolCall, string>();
  /** Calls with no result yet, by id. An id can be used twice, and Cursor gives none. */
  readonly #waiting = new Map<string, ToolCall[]>();

  say(said: Said, images: string[] = []): void {
    if (said.text.trim() === '' && images.length === 0) return;
    if (said.role === 'user') this.#waiting.delete('');
    this.turns.push({ ...said, line: 0, ...(images.length > 0 && { images }) } as Turn);
  }

  note(kind: Note['kind'], text: string): void {
    this.say({ role: 'note', kind, text });
  }

  call(id: unknown, name: unknown, input: unknown): void {
    const call = toolCall(textOf(name), input, this.folder);
    const waiting = this.#waiting.get(textOf(id)) ?? [];
    waiting.push(call);
    this.#waiting.set(textOf(id), waiting);
    const brief = textOf((input as Fields | undefined)?.prompt).trim();
    if (brief) this.briefs.set(call, brief);
    this.turns.push(call);
  }

  /** A result with no call is kept as output. */
  answer(
    id: unknown,
    result: string,
    failed: boolean,
    images: string[] = [],
  ): ToolCall | undefined {
    const call = (this.#waiting.get(textOf(id)) ?? this.#waiting.get(''))?.shift();
    if (call)
      Object.assign(call, { result }, failed && { failed }, images.length > 0 && { images });
    else this.note('output', result);
    return call;
  }

  /** The blocks of a reply, as both Claude Code and Cursor write them. */
  reply(content: unknown, clean = (text: string): string => text): void {
    for (const block of blocksOf(content)) {
      const type = textOf(block.type);
      if (type === 'text') this.say({ role: 'assistant', text: clean(textOf(block.text)) });
      else if (type === 'thinking') this.note('thinking', textOf(block.thinking));
      else if (type.endsWith('tool_use')) this.call(block.id, block.name, block.input);
    }
  }

  /** The results among a message's blocks. Gives the calls that they answer. */
  results(content: unknown, clean = (text: string): string => text): ToolCall[] {
    return blocksOf(content).flatMap(({ type, tool_use_id, content, is_error }) => {
      if (type !== 'tool_result') return [];
      const text = clean(textsIn(content).join('\n'));
      return this.answer(tool_use_id, text, is_error === true, imagesIn(content)) ?? [];
    });
  }
}
