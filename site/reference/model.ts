// The engine's API as plain data, so that it can be kept on disk between builds.

export type EntryKind =
  | 'class'
  | 'interface'
  | 'type'
  | 'namespace'
  | 'constant'
  | 'function'
  | 'constructor'
  | 'method'
  | 'property';

/** An export of the engine, or a member of one. */
export interface Entry {
  /** `lerp`, `Layer` or `Layer.drawFrom`. It is also the entry's anchor. */
  id: string;
  name: string;
  /** As a script writes it: `an.physics.collide`, `layer.drawFrom` or `new Spring`. */
  label: string;
  kind: EntryKind;
  /** The export that it is a member of. */
  owner?: string;
  /** One for each overload. Whatever is not called has just one. */
  forms: Form[];
  members: Entry[];
  /** The exports whose members it inherits. */
  bases: string[];
  /** The export that is its type, or its result's: `Timer` for `an.timer`. */
  yields?: string;
  /** In Markdown. */
  defaultValue?: string;
  /** Its file is a path below `engine/`. */
  source?: { file: string; line: number };
}

export interface Form {
  /** The declaration. A function that takes an optional name first has one with it, and one without. */
  code: string[];
  /** In Markdown, where a link to `api:ID` leads to that entry. */
  comment: string;
  parameters: Parameter[];
}

export interface Parameter {
  name: string;
  comment: string;
  /** The export that is its type. */
  type?: string;
  /** The keys of a type that is written in place. */
  fields: Entry[];
}

export const LINK_SCHEME = 'api:';

export function isCallable({ kind }: Entry): boolean {
  return kind === 'function' || kind === 'method' || kind === 'constructor';
}

/** Whether its members are plain values that its own comment covers, as those of `colors` are. */
export function isTable({ kind, members }: Entry): boolean {
  const isBare = (member: Entry): boolean => !isCallable(member) && !member.forms[0].comment;
  return kind === 'namespace' && members.every(isBare);
}

export function withMembers(exports: readonly Entry[]): Entry[] {
  return exports.flatMap((entry) => [entry, ...entry.members]);
}
