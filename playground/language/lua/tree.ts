// Ways to read a Lua syntax tree. The parser steps over mistakes, so broken code has one too.
import type { SyntaxNode, Tree } from '@lezer/common';
import { withPlainBreaks } from '../../editor/differences';
import { parser } from './grammar/parser';

export class LuaFile {
  readonly text: string;
  readonly tree: Tree;

  constructor(
    readonly name: string,
    text: string,
  ) {
    this.text = withPlainBreaks(text);
    this.tree = parser.parse(this.text);
  }

  all(...kinds: string[]): SyntaxNode[] {
    const nodes: SyntaxNode[] = [];
    this.tree.iterate({ enter: (it) => void (kinds.includes(it.name) && nodes.push(it.node)) });
    return nodes;
  }

  textOf(node: SyntaxNode | null | undefined): string {
    return node ? this.text.slice(node.from, node.to) : '';
  }

  /** The stretch between a string's quotes or long brackets. */
  insideOf(string: SyntaxNode): { from: number; to: number; isClosed: boolean } {
    const text = this.textOf(string);
    const [open] = /^(\[=*\[|.)/.exec(text)!;
    const isClosed = text.slice(open.length).endsWith(open.replaceAll('[', ']'));
    const to = string.to - (isClosed ? open.length : 0);
    return { from: string.from + open.length, to, isClosed };
  }

  /** What a string literal spells, as far as a name or a path needs. */
  stringOf(string: SyntaxNode): string {
    const { from, to } = this.insideOf(string);
    const inside = this.text.slice(from, to);
    return this.text[string.from] === '[' ? inside : inside.replace(/\\(['"\\])/g, '$1');
  }

  /** The name that a table's field has, if it is written out. */
  keyOf(field: SyntaxNode): string | undefined {
    const [key, value] = partsOf(field);
    if (value && key.name === 'String') return this.stringOf(key);
    return key?.name === 'PropertyDefinition' ? this.textOf(key) : undefined;
  }
}

/** An expression, and where it is written. */
export interface Expression {
  file: LuaFile;
  node: SyntaxNode;
}

/** A node's children, less its keywords, punctuation and comments. */
export function partsOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const parts: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    if (/^[A-Z]/.test(child.name) && !/^(Equals|Attribute)$|Comment$/.test(child.name))
      parts.push(child);
  }
  return parts;
}

/** The two sides of an assignment or a `local`. */
export function sidesOf(statement: SyntaxNode): [SyntaxNode[], SyntaxNode[]] {
  const middle = statement.getChild('Equals')?.from ?? Infinity;
  const parts = partsOf(statement);
  return [parts.filter(({ from }) => from < middle), parts.filter(({ from }) => from > middle)];
}

export const argumentsOf = (call: SyntaxNode): SyntaxNode[] => partsOf(call.getChild('ArgList'));

/** The call that an expression is an argument of. */
export function callTaking({ parent }: SyntaxNode): SyntaxNode | undefined {
  return parent?.name === 'ArgList' ? parent.parent! : undefined;
}

/** A bracket or a block that has begun and not ended. */
export interface Opening {
  /** The bracket or keyword. */
  name: string;
  from: number;
  /** Where the commas directly inside it are. */
  commas: number[];
}

const OPENERS: Record<string, string[]> = {
  ')': ['('],
  ']': ['['],
  '}': ['{'],
  end: ['function', 'if', 'for', 'while', 'do'],
  until: ['repeat'],
};
const OPENS = new Set(Object.values(OPENERS).flat());

/**
 * What is open at an offset, outermost first, and the token before it. This counts tokens, since
 * the parser can only guess where a block whose `end` is not yet typed will stop.
 */
export function openAt(tree: Tree, at: number): { open: Opening[]; last: SyntaxNode | undefined } {
  const open: Opening[] = [];
  let last: SyntaxNode | undefined;
  tree.iterate({
    to: at,
    enter({ name, from, to, node, type }) {
      if (from >= at || from === to || type.isSkipped || type.isError) return;
      const { lastChild } = node;
      // What has ended properly leaves nothing open, and need not be walked.
      if (lastChild && !(to <= at && lastChild.name in OPENERS)) return;
      last = lastChild ?? node;
      const inner = open.at(-1);
      if (name === ',') inner?.commas.push(from);
      // A loop's `do` begins no block of its own.
      else if (name === 'do' && /^(for|while)$/.test(inner?.name ?? '')) inner!.name = name;
      else if (OPENS.has(name)) open.push({ name, from, commas: [] });
      else if (name in OPENERS) open.length = closedBy(name, open) ?? open.length;
      return false;
    },
  });
  return { open, last };
}

/** The index of the opening that a closing bracket or keyword ends. */
export function closedBy(closer: string, open: Opening[]): number | undefined {
  const index = open.findLastIndex(({ name }) => OPENERS[closer].includes(name));
  return index < 0 ? undefined : index;
}
