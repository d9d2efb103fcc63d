import { fenced, harnessTurn, isSlashCommand } from '../harness';
import type { ToolCall, Turn } from '../turn';
import { Conversation, type Reader, type Transcript } from './conversation';
import { contentOf, fieldsOf, imagesIn, isFields, textOf, textsIn, type Fields } from './fields';
import { abandoned, type Link } from './rewinds';
import { HOUSEKEEPING, withSubAgents, type Errand } from './sub-agents';

/** What Claude Code and its editor plug-ins tell the model beside the human's words. */
const INJECTED =
  /^(?:\s*(?:<(local-command-caveat|ide_\w+|user-prompt-submit-hook)>[^]*?<\/\1>|Caveat: The messages below were generated.*)\s*)+/;
const REMINDER = /^<system-reminder>(?:(?!<system-reminder>)[^])*?<\/system-reminder>\n*/gm;

const withoutReminders = (text: string): string =>
  text.includes('<system-reminder>') ? text.replace(REMINDER, '').trimEnd() : text;

/** Each record of the queue searches it, so prompts that were never taken off must not pile up. */
const MAX_QUEUED = 1000;

function remember(prompts: string[], prompt: string): void {
  if (prompts.push(prompt) > MAX_QUEUED) prompts.shift();
}

interface Sidechain {
  conversation: Conversation;
  after: Turn | undefined;
}

export class ClaudeReader implements Reader {
  readonly #main = new Conversation();
  readonly #links = new Map<string, Link>();
  readonly #recordOf = new Map<Turn, string>();
  /** Sub-agents by their ids, and the one that each of their records belongs to. */
  readonly #agents = new Map<string, Sidechain>();
  readonly #agentOf = new Map<string, string>();
  readonly #callOf = new Map<string, ToolCall>();
  readonly #titles: Fields = {};
  readonly #summaries = new Map<string, string>();
  readonly #queue: string[] = [];
  readonly #queueRecords = new Set<string>();
  /** Prompts taken from the queue in mid-turn, which an attachment may yet repeat. */
  readonly #unqueued: string[] = [];
  /** What records said whose `message` is no object. A whole record of the same uuid may follow. */
  readonly #standIns = new Map<string, { conversation: Conversation; turns: Turn[] }>();
  #command: Turn | undefined;
  #id = '';
  /** Records of sub-agents' own files come after the session's, so their place says nothing. */
  isBeside = false;

  read(record: Fields): void {
    const [uuid, parent] = [record.uuid, record.parentUuid ?? record.logicalParentUuid].map(textOf);
    const isWhole = !('message' in record) || isFields(record.message);
    if (isWhole && this.#standIns.has(uuid)) this.#withdraw(uuid);
    if (this.#links.has(uuid)) return;
    const isSide = record.isSidechain === true || this.isBeside;
    const conversation = isSide ? this.#sidechain(record, uuid, parent) : this.#main;
    const before = conversation.turns.length;
    conversation.folder ||= textOf(record.cwd);
    if (!this.isBeside) this.#noteHead(record);
    this.#converse(record, conversation);

    const added = conversation.turns.slice(before);
    const isPrompt =
      !isSide &&
      record.type === 'user' &&
      added.at(0)?.role === 'user' &&
      added[0] !== this.#command;
    if (uuid) this.#links.set(uuid, { parent, isPrompt });
    if (uuid && !isWhole) this.#standIns.set(uuid, { conversation, turns: added });
    if (!isSide) for (const turn of added) this.#recordOf.set(turn, uuid);
  }

  get id(): string | undefined {
    return this.#id || undefined;
  }

  finish(): Transcript {
    const lost = abandoned(this.#links);
    const errands = [...this.#agents].flatMap(([id, { conversation, after }]): Errand[] =>
      HOUSEKEEPING.test(id)
        ? []
        : [{ turns: conversation.turns, call: this.#callOf.get(id), after }],
    );
    const kept = this.#main.turns.filter((turn) => !lost.has(this.#recordOf.get(turn)!));
    // A sub-agent's file, read alone, is a conversation like any other.
    const turns =
      kept.length > 0
        ? withSubAgents(kept, this.#main.briefs, errands)
        : errands.flatMap(({ turns }) => turns);
    // A file can open with the summaries of other sessions, which name a record that is not in it.
    const summary = [...this.#summaries]
      .filter(([leaf]) => !leaf || this.#links.has(leaf))
      .at(-1)?.[1];
    const title = textOf(this.#titles.customTitle) || textOf(this.#titles.aiTitle) || summary;
    return { turns, title, id: this.id };
  }

  #withdraw(uuid: string): void {
    const { conversation, turns } = this.#standIns.get(uuid)!;
    conversation.turns.splice(conversation.turns.lastIndexOf(turns[0]), turns.length);
    this.#standIns.delete(uuid);
    this.#links.delete(uuid);
  }

  #noteHead(record: Fields): void {
    this.#id = textOf(record.sessionId) || this.#id;
    if (record.type === 'custom-title' || record.type === 'ai-title')
      Object.assign(this.#titles, record);
    if (record.type === 'summary')
      this.#summaries.set(textOf(record.leafUuid), textOf(record.summary));
  }

  #sidechain(record: Fields, uuid: string, parent: string): Conversation {
    const id = textOf(record.agentId) || (this.#agentOf.get(parent) ?? uuid);
    this.#agentOf.set(uuid, id);
    if (!this.#agents.has(id)) {
      const after = this.isBeside ? undefined : this.#main.turns.at(-1);
      this.#agents.set(id, { conversation: new Conversation(), after });
    }
    return this.#agents.get(id)!.conversation;
  }

  #converse(record: Fields, conversation: Conversation): void {
    const content = contentOf(record);
    const attachment = fieldsOf(record.attachment);
    if (record.type === 'assistant') {
      if (record.isApiErrorMessage) conversation.note('notice', textsIn(content).join('\n\n'));
      else conversation.reply(content);
    } else if (record.type === 'user') {
      const [call] = conversation.results(content, withoutReminders);
      const agent = textOf(fieldsOf(record.toolUseResult).agentId);
      if (call && agent && conversation === this.#main && !this.#callOf.has(agent))
        this.#callOf.set(agent, call);
      if (record.isCompactSummary) conversation.note('compaction', textsIn(content).join('\n\n'));
      else if (!record.isMeta) this.#prompt(content, record, conversation);
    } else if (record.type === 'system' && record.subtype === 'local_command') {
      this.#prompt(record.content, record, conversation);
    } else if (attachment.type === 'queued_command') {
      const said = this.#unqueued.indexOf(textsIn(attachment.prompt).join('\n\n'));
      if (said >= 0) this.#unqueued.splice(said, 1);
      else this.#prompt(attachment.prompt, attachment, conversation);
    } else if (record.type === 'queue-operation') {
      this.#changeQueue(record);
    }
  }

  #changeQueue(record: Fields): void {
    const { operation, content, timestamp } = record;
    const text = textsIn(content).join('\n\n');
    // These have no uuid by which to know a repeat.
    const key = `${textOf(timestamp)} ${textOf(operation)} ${text}`;
    if (timestamp && text && this.#queueRecords.has(key)) return;
    this.#queueRecords.add(key);
    if (operation === 'enqueue') return remember(this.#queue, text);
    const count = operation === 'popAll' ? Infinity : 1;
    const [taken] = this.#queue.splice(
      count === 1 ? Math.max(0, this.#queue.indexOf(text)) : 0,
      count,
    );
    // After a dequeue the prompt comes again, as a record of its own.
    if (operation !== 'remove' || !taken) return;
    remember(this.#unqueued, taken);
    this.#prompt(taken, record, this.#main);
  }

  #prompt(content: unknown, record: Fields, conversation: Conversation): void {
    const words: string[] = [];
    for (const part of textsIn(content)) {
      const text = withoutReminders(part).replace(INJECTED, '');
      if (!text) continue;
      const said = harnessTurn(text);
      const last = conversation.turns.at(-1);
      if (
        said &&
        /^\s*<local-command-/.test(text) &&
        last?.role === 'user' &&
        last === this.#command
      ) {
        // A command that answers for itself, such as /model, was never said to the assistant.
        Object.assign(last, { role: 'note', kind: 'notice', text: fenced(last.text) });
      }
      if (said) conversation.say(said);
      else words.push(text);
      if (isSlashCommand(text)) this.#command = conversation.turns.at(-1);
    }
    const text = words.join('\n\n');
    const isNotification = [fieldsOf(record.origin).kind, record.commandMode].includes(
      'task-notification',
    );
    if (isNotification) conversation.note('notice', text);
    else conversation.say({ role: 'user', text }, imagesIn(content));
  }
}
