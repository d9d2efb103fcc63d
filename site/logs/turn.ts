import type { Passage } from './log';

/** A picture's path from its log, or a `data:` address of a PNG, JPEG, GIF or WebP. */
export type ImageSource = string;

/** What the human or the assistant said, in Markdown. */
export interface Message extends Passage {
  role: 'user' | 'assistant';
  images?: ImageSource[];
}

export interface ToolCall {
  role: 'tool';
  /** Such as `Read (rope.lua)`. */
  label: string;
  /** What the tool was given, where the label cannot hold it. An edit is in the language `diff`. */
  input?: { text: string; language?: string };
  /** With its terminal escapes. */
  result: string | undefined;
  failed?: boolean;
  images?: ImageSource[];
}

/** What is neither speech nor a call. An `output` is a terminal's, and the rest are Markdown. */
export interface Note extends Passage {
  role: 'note';
  kind: 'thinking' | 'compaction' | 'interruption' | 'output' | 'notice';
}

/** A conversation that the assistant had with another. */
export interface SubAgent {
  role: 'note';
  kind: 'agent';
  label: string;
  turns: Turn[];
}

export type Turn = Message | ToolCall | Note | SubAgent;
