import { importedFile } from '../../compiler/imports';
import type { ParsedFile, SyntaxNode } from '../syntax';

export interface Expression {
  file: ParsedFile;
  node: SyntaxNode;
}

const WRAPPERS = ['as', 'satisfies'];

/** A node's children, less its punctuation and comments. */
export function partsOf(node: SyntaxNode): SyntaxNode[] {
  const parts: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (/^\w/.test(child.name) && !child.name.endsWith('Comment')) parts.push(child);
  }
  return parts;
}

/**
 * Follows an expression through brackets, `as const` and the names of constants to where it is
 * written out. `canFollow` may refuse a name.
 */
export function writtenOut(
  start: Expression,
  files: ParsedFile[],
  canFollow: (name: string) => boolean = () => true,
): Expression | undefined {
  let at: Expression | undefined = start;
  // Constants may name each other in a circle.
  for (let steps = 0; at && steps < 20; steps++) {
    const { file, node }: Expression = at;
    const [inner, operator] = partsOf(node);
    if (node.name === 'ParenthesizedExpression' || WRAPPERS.includes(operator?.name)) {
      at = inner && { file, node: inner };
    } else if (/^(VariableName|PropertyDefinition)$/.test(node.name)) {
      at = canFollow(file.textOf(node)) ? lookUp(at, files) : undefined;
    } else return at;
  }
  return undefined;
}

function lookUp({ file, node }: Expression, files: ParsedFile[]): Expression | undefined {
  const name = file.textOf(node);
  const definition = definitionOf(file, name, node.from);
  if (definition?.parent?.name !== 'ImportGroup') return definition && valueOf(file, definition);
  const specifier = definition.parent.parent!.getChild('String');
  const names = files.map((it) => it.name);
  const target = specifier && importedFile(file.stringOf(specifier), file.name, names);
  const other = files.find((it) => it.name === target);
  const isRenamed = definition.prevSibling?.name === 'as';
  const exported = isRenamed ? file.textOf(definition.prevSibling!.prevSibling) : name;
  const there = other && definitionOf(other, exported, 0);
  return there?.parent?.parent?.name === 'ExportDeclaration' ? valueOf(other!, there) : undefined;
}

/** The definition of a name in the innermost scope round an offset. */
function definitionOf(file: ParsedFile, name: string, at: number): SyntaxNode | undefined {
  return file
    .all('VariableDefinition')
    .filter((node) => file.textOf(node) === name)
    .map((node) => ({ node, scope: scopeOf(node) }))
    .filter(({ scope }) => scope.from <= at && at <= scope.to)
    .sort((a, b) => a.scope.to - a.scope.from - (b.scope.to - b.scope.from))[0]?.node;
}

function scopeOf(definition: SyntaxNode): SyntaxNode {
  let node = definition;
  while (node.parent && node.name !== 'Block') {
    if (/^(ParamList|ForSpec|ForOfSpec|ForInSpec)$/.test(node.name)) return node.parent;
    node = node.parent;
  }
  return node;
}

function valueOf(file: ParsedFile, definition: SyntaxNode): Expression | undefined {
  const parts = partsOf(definition.parent!);
  if (parts[0].name !== 'const') return undefined;
  const [equals, node] = parts.filter(
    (it) => it.from >= definition.to && it.name !== 'TypeAnnotation',
  );
  return equals?.name === 'Equals' && node ? { file, node } : undefined;
}
