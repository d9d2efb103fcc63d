import { statSync } from 'node:fs';
import { FileError } from '../../../playground/headless/text-file';
import { nameOf } from '../../build/files';
import { dateInName, localDate } from '../dates';
import { Trail } from '../import/trail';
import { checkLogSize } from '../too-large';
import type { Turn } from '../turn';
import { ClaudeReader } from './claude';
import { CodexReader } from './codex';
import type { Reader, Transcript } from './conversation';
import { CursorReader } from './cursor';
import { fieldsOf, isFields, parseFields, textOf, type Fields } from './fields';
import { linesOf } from './lines';
import { agentIdOf, subAgentFiles, withSubAgents } from './sub-agents';
import { oneLine } from './tool-call';

const MAX_TITLE_LENGTH = 70;
/** An envelope, or one of the bare items that came before envelopes. */
const CODEX_TYPE = /^(?:response_item|event_msg|message|reasoning|\w+_call|\w+_call_output)$/;

/** A transcript as it was written, with nothing masked. */
export interface Session {
  title: string;
  date: string;
  /** Where it ran, if it says. */
  folder: string;
  turns: Turn[];
  /** How many lines were not JSON objects. */
  skipped: number;
  trail: Trail;
  /** The files of its sub-agents. */
  parts: string[];
}

/** Reads a Claude Code, Codex or Cursor transcript, with the files of its sub-agents. */
export function readSession(path: string): Session {
  checkLogSize(path);
  const reader = readerFor(path);
  const trail = new Trail();
  let skipped = 0;
  let folder = '';
  let started: string | undefined;
  const readAll = (file: string, read: (record: Fields, line: string) => void): void => {
    for (const line of linesOf(file)) {
      const record = parseFields(line);
      if (record) read(record, line);
      else if (line.trim()) skipped++;
    }
  };
  readAll(path, (record, line) => {
    folder ||= textOf(record.cwd ?? fieldsOf(record.payload).cwd);
    started ??= localDate(new Date(textOf(record.timestamp)));
    // Cursor may take this back when the session goes on.
    if (record.type !== 'turn_ended') trail.add(line);
    reader.read(record);
  });

  let parts: string[] = [];
  if (reader instanceof ClaudeReader) {
    reader.isBeside = true;
    parts = subAgentFiles(path, reader.id);
    for (const file of parts)
      readAll(file, (record) => reader.read({ agentId: agentIdOf(file), ...record }));
  }
  const transcript = reader.finish();
  if (reader instanceof CursorReader) {
    parts = subAgentFiles(path, undefined);
    const errands = parts.map((file) => {
      const agent = new CursorReader();
      readAll(file, (record) => agent.read(record));
      return agent.finish();
    });
    transcript.turns = withSubAgents(transcript.turns, reader.conversation.briefs, errands);
  }
  if (transcript.turns.length === 0)
    throw new FileError(path, 'it has no turns: nothing was said in this session');

  trail.id = transcript.id ?? nameOf(path);
  if (transcript.id) trail.origin = transcript.id;
  const date =
    started ?? transcript.date ?? dateInName(nameOf(path)) ?? localDate(statSync(path).mtime)!;
  return {
    title: titleOf(transcript) || nameOf(path),
    date,
    folder,
    turns: transcript.turns,
    skipped,
    trail,
    parts,
  };
}

/** By the first record that only one agent writes. Any before it may be broken, or bookkeeping. */
function readerFor(path: string): Reader {
  for (const line of linesOf(path)) {
    const { type, role, message } = parseFields(line) ?? {};
    if ((type === 'user' || type === 'assistant') && (isFields(message) || (message && !role)))
      return new ClaudeReader();
    if ((role === 'user' || role === 'assistant') && message) return new CursorReader();
    if (CODEX_TYPE.test(textOf(type))) return new CodexReader();
  }
  throw new FileError(
    path,
    'it has no turns: no line of it is a message from Claude Code, Codex or Cursor in UTF-8 JSON',
  );
}

function titleOf({ title, turns }: Transcript): string {
  const prompts = turns.flatMap((turn) =>
    turn.role === 'user' && turn.text.trim() ? turn.text.trim() : [],
  );
  const prompt = prompts.find((text) => !/^\/\S+$/.test(text)) ?? prompts.at(0) ?? '';
  return title
    ? oneLine(title, 2 * MAX_TITLE_LENGTH)
    : oneLine(prompt.replace(/^[#>\s]+/, ''), MAX_TITLE_LENGTH).replaceAll('`', '');
}
