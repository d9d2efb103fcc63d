import { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import type { SyntaxNode } from '@lezer/common';

type Fold = { from: number; to: number };

/** The block that a line opens. Each branch of an `if` folds alone, and leaves the next on its line. */
export function blockFold(state: EditorState, from: number, to: number): Fold | null {
  let fold: Fold | null = null;
  syntaxTree(state).iterate({
    from,
    to,
    enter({ name, node, from: start }) {
      if (fold || start < from || !/^(then|else|do|repeat|ParamList)$/.test(name)) return;
      let closer: SyntaxNode | null = node.nextSibling;
      while (closer?.name === 'Block' || closer?.type.isSkipped) closer = closer.nextSibling;
      if (!closer || closer.type.isError || closer.from <= to) return;
      const end = closer.name === 'end' ? closer.from : state.doc.lineAt(closer.from).from - 1;
      if (end > Math.max(to, node.to)) fold = { from: node.to, to: end };
    },
  });
  return fold;
}
