import { parse, type CallExpression } from 'acorn';
import { ancestor } from 'acorn-walk';
import MagicString from 'magic-string';

const isNaming = (node: CallExpression): boolean =>
  node.callee.type === 'Identifier' && node.callee.name === '__name';

/**
 * Undoes esbuild's `keepNames` for each declared function that is only ever called. Nothing can get
 * hold of one to read its name, and the naming would keep it from being shaken out.
 */
export function dropUnseenNames(code: string): string {
  const namings = new Map<CallExpression, string>();
  const held = new Set<string>();
  ancestor(parse(code, { ecmaVersion: 2022 }), {
    Identifier(node, _, ancestors) {
      const [outer, parent] = ancestors.slice(-3) as [{ type: string }, CallExpression];
      if (parent.type !== 'CallExpression') held.add(node.name);
      else if (parent.callee === node) return;
      else if (isNaming(parent) && outer.type === 'ExpressionStatement')
        namings.set(parent, node.name);
      else held.add(node.name);
    },
  });
  const edited = new MagicString(code);
  for (const [{ start, end }, name] of namings) if (!held.has(name)) edited.remove(start, end);
  return edited.toString();
}
