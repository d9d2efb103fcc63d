import { fenced, inTag } from '../harness';
import { Conversation, type Reader, type Transcript } from './conversation';
import { fieldsOf, imagesIn, parseFields, textOf, textsIn, type Fields } from './fields';

/** What Codex tells the model in the human's name, and the tags that it puts round a picture. */
const INJECTED =
  /^(?:\s*(?:# AGENTS\.md instructions[^]*|<(environment_context|user_instructions|hook_prompt|recommended_plugins|skill|subagent_notification)[ >](?:[^]*<\/\1>|(?! )[^]*)|<\/?image(?: [^>\n]*)?>\s*$)\s*)+/;
const IDE_REQUEST = /^## My request for Codex:\s*/m;
/** The lines before a command's own output. */
const OUTPUT_HEADER =
  /^(?:(?:Chunk ID|Wall time|Exit code|Process exited|Process running|Original token count|Total output lines|Script (?:completed|failed)).*\n){1,99}Output:\n?/;
const FAILURE = /^(?:(?:Exit code:|Process exited with code) -?[1-9]|Script failed)/m;
const REFUSAL =
  /^(?:Script failed|apply_patch verification failed|exec command rejected|failed to parse function arguments)/;

export class CodexReader implements Reader {
  readonly #items = new Conversation();
  /** Events repeat the items, so they count only in a file that has none. */
  readonly #events = new Conversation();
  #hasItems = false;
  #id = '';
  #title = '';

  read(record: Fields): void {
    const payload = fieldsOf(record.payload);
    if (record.type === 'session_meta' || record.type === 'turn_context') {
      this.#id ||= textOf(payload.id);
      this.#items.folder = textOf(payload.cwd) || this.#items.folder;
    } else if (record.type === 'compacted') {
      const summary = textOf(payload.message) || 'The conversation so far was compacted.';
      for (const each of [this.#items, this.#events]) each.note('compaction', summary);
    } else if (record.type === 'event_msg') {
      this.#event(payload);
    } else {
      const before = this.#items.turns.length;
      this.#item(record.type === 'response_item' ? payload : record);
      this.#hasItems ||= this.#items.turns.length > before;
    }
  }

  finish(): Transcript {
    const { turns } = this.#hasItems ? this.#items : this.#events;
    return { turns, id: this.#id || undefined, title: this.#title };
  }

  #item(item: Fields): void {
    const items = this.#items;
    const type = textOf(item.type);
    if (type === 'message' && item.role === 'user') {
      prompt(items, item.content);
    } else if (type === 'message' && item.role === 'assistant') {
      items.say({ role: 'assistant', text: textsIn(item.content).join('\n\n') });
    } else if (type === 'reasoning') {
      items.note('thinking', [...textsIn(item.summary), ...textsIn(item.content)].join('\n\n'));
    } else if (/_call$/.test(type)) {
      const given = item.arguments ?? item.input ?? item.action;
      const input = (type !== 'custom_tool_call' && parseFields(textOf(given))) || given;
      // A search gets no result, and must not take another call's.
      items.call(item.call_id ?? type, item.name ?? type.replace(/_call$/, ''), input);
    } else if (/_output$/.test(type)) {
      const { text, failed } = outputOf(item.output);
      items.answer(item.call_id, text, failed, imagesIn(item.output));
    }
  }

  #event(event: Fields): void {
    const item = event.type === 'item_completed' ? fieldsOf(event.item) : event;
    const content = item.content ?? item.message ?? item.text;
    const text = textsIn(content).join('\n\n');
    if (item.type === 'user_message' || item.type === 'UserMessage') prompt(this.#events, content);
    if (item.type === 'agent_message' || item.type === 'AgentMessage')
      this.#events.say({ role: 'assistant', text });
    if (item.type === 'agent_reasoning' || item.type === 'Reasoning')
      this.#events.note('thinking', text || [item.summary_text].flat().map(textOf).join('\n\n'));
    if (item.type === 'thread_name_updated') this.#title = textOf(item.thread_name);
    if (item.type === 'turn_aborted')
      for (const each of [this.#items, this.#events]) interrupt(each);
  }
}

function prompt(conversation: Conversation, content: unknown): void {
  const words: string[] = [];
  for (const text of textsIn(content)) {
    if (/^\s*<turn_aborted>/.test(text)) {
      interrupt(conversation);
    } else if (/^\s*<user_shell_command>/.test(text)) {
      const command = inTag(text, 'command');
      if (command) conversation.note('notice', fenced(`! ${command.trim()}`, 'sh'));
      const output = inTag(text, 'result') ?? (command ? '' : inTag(text, 'user_shell_command')!);
      conversation.note('output', output.trim());
    } else {
      const own = text.replace(INJECTED, '');
      const request = IDE_REQUEST.exec(own);
      if (own) words.push(request ? own.slice(request.index + request[0].length) : own);
    }
  }
  conversation.say({ role: 'user', text: words.join('\n\n') }, imagesIn(content));
}

/** An interruption can be written twice, as a message and as an event. */
function interrupt(conversation: Conversation): void {
  const last = conversation.turns.at(-1);
  if (last?.role !== 'note' || last.kind !== 'interruption')
    conversation.note('interruption', 'Request interrupted by user');
}

/** There is no error flag: an exit code is in a header, or in JSON round the output. */
function outputOf(output: unknown): { text: string; failed: boolean } {
  const text = textsIn(fieldsOf(output).content ?? output).join('\n');
  const wrapped = text.startsWith('{"') ? parseFields(text) : fieldsOf(output);
  if (typeof wrapped?.output === 'string' && wrapped.metadata)
    return { text: wrapped.output, failed: Boolean(fieldsOf(wrapped.metadata).exit_code) };
  const header = OUTPUT_HEADER.exec(text)?.[0] ?? '';
  const failed = FAILURE.test(header) || REFUSAL.test(text);
  // Why a call failed is worth keeping.
  return { text: failed ? text : text.slice(header.length), failed };
}
