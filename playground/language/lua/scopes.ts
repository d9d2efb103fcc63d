import type { SyntaxNode } from '@lezer/common';
import { sidesOf, type LuaFile } from './tree';

/** A local variable, parameter or loop variable. It can be seen from `from` to `to`. */
export interface Local {
  name: string;
  node: SyntaxNode;
  /** What it starts as. For a `local function`, that is the whole statement. */
  value: SyntaxNode | undefined;
  from: number;
  to: number;
}

const known = new WeakMap<LuaFile, Local[]>();

/** In the order of the text. */
export function localsOf(file: LuaFile): Local[] {
  const locals = known.get(file) ?? file.all('VariableDefinition').map((it) => local(file, it));
  known.set(file, locals);
  return locals;
}

export function localsAt(file: LuaFile, at: number): Local[] {
  return localsOf(file).filter(({ from, to }) => from <= at && at <= to);
}

/** The local that a name in the code means, unless it is a global. */
export function localNamed(file: LuaFile, node: SyntaxNode): Local | undefined {
  const [name, at] = [file.textOf(node), node.from];
  return localsOf(file).findLast(
    (it) => it.name === name && (it.node.from === at || (it.from <= at && at <= it.to)),
  );
}

/** The `Player` of the `function Player:update()` that a node is in. */
export function classAround(node: SyntaxNode): SyntaxNode | undefined {
  for (let outer: SyntaxNode | null = node; outer; outer = outer.parent) {
    const method = outer.name === 'FunctionDeclaration' && outer.getChild('MethodExpression');
    if (method && method.to <= node.from) return method.firstChild!;
  }
  return undefined;
}

function local(file: LuaFile, node: SyntaxNode): Local {
  const holder = node.parent!;
  const named = { name: file.textOf(node), node, value: undefined };
  if (holder.name === 'ParamList') return { ...named, from: holder.to, to: holder.parent!.to };
  if (holder.name === 'ForStatement')
    return { ...named, from: holder.getChild('do')?.to ?? holder.to, to: holder.to };
  const block = holder.parent ?? holder;
  // The condition after `until` sees the locals of its loop.
  const isRepeated = block.parent?.name === 'RepeatStatement';
  const to = isRepeated
    ? block.parent!.to
    : (block.nextSibling?.from ?? block.parent?.to ?? Infinity);
  if (holder.name === 'LocalFunction') return { ...named, value: holder, from: node.to, to };
  const [names, values] = sidesOf(holder);
  const value = values[names.findIndex(({ from }) => from === node.from)];
  return { ...named, value, from: holder.to, to };
}
