// What the language service tells the editor, as plain data. Offsets count a line break as one.
import type { TextEdit } from '../editor/differences';
import type { Project } from '../project/project';

/** A question carries the whole project, so one service can answer for every embed of a page. */
export interface Source {
  files: Project['files'];
  assets: string[];
  file: string;
}

export interface Span {
  from: number;
  to: number;
}

export interface Finding extends Span {
  severity: 'error' | 'warning';
  message: string;
  /** Imports to add and spellings to take, each with its edits to the file. */
  fixes: { name: string; edits: TextEdit[] }[];
}

export interface Suggestion {
  label: string;
  kind: string;
  /** Higher comes first, among those that match equally well. */
  rank: number;
  /** What to write, if that is not the label, and from where. */
  rewrite?: { from: number; insert: string };
  /** The file that it would have to be imported from. */
  source?: string;
}

export interface Suggestions extends Span {
  inString: boolean;
  options: Suggestion[];
}

export interface Description {
  /** Its declaration, in pieces that each have one of TypeScript's kinds, such as `keyword`. */
  code: { text: string; kind: string }[];
  /** Untrusted text, with code between backticks. */
  comment: string;
  /** The entries of the reference that may be about it, likeliest first. */
  entries: string[];
}

export interface Signature {
  before: string;
  /** The parameter that the cursor is at. */
  active: string;
  after: string;
  comment: string;
  /** Which of how many overloads it is, from 1. */
  form: [number, number];
}

export type Definition = ({ file: string } & Span) | { entries: string[] };

/** A language's service. `at` is an offset in the source's file. */
export interface Answerer {
  check(source: Source): Finding[];
  suggest(source: Source, at: number): Suggestions | undefined;
  /** What a suggestion is, and the edits that would import it. */
  detail(
    source: Source,
    at: number,
    suggestion: Suggestion,
  ): { description: Description; imports: TextEdit[] } | undefined;
  hover(source: Source, at: number): (Description & Span) | undefined;
  /** Of the call whose arguments the offset is in, unless that is inside a callback's body. */
  signature(source: Source, at: number): Signature | undefined;
  definition(source: Source, at: number): Definition | undefined;
}
