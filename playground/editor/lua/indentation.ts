import { ensureSyntaxTree, type IndentContext } from '@codemirror/language';
import type { SyntaxNode } from '@lezer/common';
import { closedBy, openAt } from '../../language/lua/tree';

const CLOSER = /^\s*(?:(end|until|else|elseif)\b|([)\]}]))/;
const CONTINUES = /^\s*((and|or)\b|\.\.|:(?!:)|[+*/]|-(?!-) )/;

/** One step in from the line that opened the innermost block or bracket. */
export function indentation(context: IndentContext, at: number): number | null {
  const { state, unit } = context;
  const tree = ensureSyntaxTree(state, Math.min(at + 1, state.doc.length));
  if (!tree) return null;
  const { name, from, to } = tree.resolveInner(at);
  if (/^(String|BlockComment)$/.test(name) && from < at && at < to) return null;

  const { open, last } = openAt(tree, at);
  const ahead = context.textAfterPos(at);
  const [, word, bracket] = CLOSER.exec(ahead) ?? [];
  const closer = word?.startsWith('else') ? 'end' : (word ?? bracket);
  const inner = open[(closer ? closedBy(closer, open) : undefined) ?? open.length - 1];
  const base = inner ? context.lineIndent(inner.from, -1) : 0;
  if (closer) return base;

  const goesOn = /^(Operator|Equals|and|or)$/.test(last?.name ?? '') || CONTINUES.test(ahead);
  if (!inner) return goesOn ? unit : 0;
  // What goes on from the opening line, as a long condition does, is already a step in.
  const isInHead = last !== undefined && startOfExpression(last) <= state.doc.lineAt(inner.from).to;
  return base + unit + (goesOn && !isInHead ? unit : 0);
}

function startOfExpression(token: SyntaxNode): number {
  let node = token;
  while (node.parent?.name.endsWith('Expression')) node = node.parent;
  return node.from;
}
