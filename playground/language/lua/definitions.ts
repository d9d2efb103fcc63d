// Whatever has a name also has a key, which says where it lives: `.Player` for a global,
// `.Player.hp` for a field of that, and `main.lua@120` for a local or a table, by where it is written.
import type { SyntaxNode } from '@lezer/common';
import { classAround, localNamed, localsOf } from './scopes';
import { partsOf, sidesOf, type LuaFile } from './tree';

/** The owner of every global. */
export const GLOBALS = '';

/** A place where the project gives a name its value. */
export interface ProjectDefinition {
  key: string;
  /** The key of the table that holds it. A local has none. */
  owner: string | undefined;
  name: string;
  file: LuaFile;
  /** Its name, where that is written. */
  node: SyntaxNode;
  value: SyntaxNode | undefined;
}

export const keyAt = (file: LuaFile, { from }: SyntaxNode): string => `${file.name}@${from}`;

/** The key of a name or a dotted path, as it is spelt, whatever else may share its value. */
export function keyOf(file: LuaFile, node: SyntaxNode): string | undefined {
  if (/^(Member|Method)Expression$/.test(node.name)) {
    const owner = keyOf(file, node.firstChild!);
    return owner === undefined ? undefined : memberKey(owner, file.textOf(node.lastChild));
  }
  if (!/^(VariableName|VariableDefinition|Self)$/.test(node.name)) return undefined;
  const local = localNamed(file, node);
  // An instance is not told apart from its class.
  const holder = node.name === 'Self' && classAround(node);
  if (holder && (!local || local.node.from < holder.from)) return keyOf(file, holder);
  if (local) return keyAt(file, local.node);
  return file.textOf(node) === '_G' ? GLOBALS : memberKey(GLOBALS, file.textOf(node));
}

export const memberKey = (owner: string, name: string): string => `${owner}.${name}`;

const known = new WeakMap<LuaFile, ProjectDefinition[]>();

export function definitionsIn(file: LuaFile): ProjectDefinition[] {
  const definitions = known.get(file) ?? [...locals(file), ...assigned(file), ...fields(file)];
  known.set(file, definitions);
  return definitions;
}

function locals(file: LuaFile): ProjectDefinition[] {
  return localsOf(file).map(({ name, node, value }) => {
    return { key: keyAt(file, node), owner: undefined, name, file, node, value };
  });
}

function assigned(file: LuaFile): ProjectDefinition[] {
  const define = (target: SyntaxNode, value: SyntaxNode | undefined): ProjectDefinition[] => {
    const node = target.getChild('PropertyName') ?? target;
    const name = file.textOf(node);
    const key = keyOf(file, target);
    if (!key) return [];
    const owner = key.endsWith(`.${name}`) ? key.slice(0, -name.length - 1) : undefined;
    return [{ key, owner, name, file, node, value }];
  };
  return file.all('Assignment', 'FunctionDeclaration').flatMap((statement) => {
    if (statement.name !== 'Assignment')
      return define(partsOf(statement)[0] ?? statement, statement);
    const [targets, values] = sidesOf(statement);
    // The parser takes a word that is still being typed for an assignment.
    return values.length > 0 ? targets.flatMap((it, index) => define(it, values[index])) : [];
  });
}

function fields(file: LuaFile): ProjectDefinition[] {
  return file.all('PropertyDefinition').map((node) => {
    const field = node.parent!;
    const [owner, name] = [keyAt(file, field.parent!), file.textOf(node)];
    return { key: memberKey(owner, name), owner, name, file, node, value: partsOf(field)[1] };
  });
}
