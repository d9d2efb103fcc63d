import ts from 'typescript';
import type { Description, Signature } from './answers';
import { TYPES_FOLDER } from './script-types';
import { nodeAt } from './workspace';

type Documented = Pick<ts.QuickInfo, 'displayParts' | 'documentation' | 'tags'>;

/** Bundling the engine's types turns a name that the DOM has too, such as `Image`, into `Image$1`. */
const unbundled = (text: string): string => text.replace(/\b([A-Z]\w*)\$\d\b/g, '$1');

export function describe(info: Documented, entries: string[]): Description {
  // The engine's globals are aliases, which is of no interest to a script.
  const parts = info.displayParts ?? [];
  const isAlias = parts[1]?.text === 'alias';
  const aliasLine = parts.findLastIndex(({ kind }) => kind === 'lineBreak');
  const shown = isAlias && aliasLine > 0 ? parts.slice(4, aliasLine) : parts;
  const code = shown.map(({ text, kind }) => ({ text: unbundled(text), kind }));
  return { code, comment: commentOf(info), entries };
}

function commentOf({ documentation, tags = [] }: Documented): string {
  const notes = tags.map(({ name, text }) =>
    name === 'defaultValue' ? `Default: ${prose(text)}` : `@${name} ${prose(text)}`,
  );
  return [prose(documentation), ...notes].filter(Boolean).join('\n\n');
}

function prose(parts: ts.SymbolDisplayPart[] = []): string {
  const texts = parts.map(({ kind, text }) => (kind === 'link' ? '`' : text));
  return unbundled(texts.join('').replace(/ `(?=\W|$)/g, '`'));
}

export function signatureOf(help: ts.SignatureHelpItems): Signature {
  const { items, selectedItemIndex, argumentIndex } = help;
  const item = items[selectedItemIndex];
  const text = (parts: ts.SymbolDisplayPart[]): string => unbundled(ts.displayPartsToString(parts));
  const parameters = item.parameters.map(({ displayParts }) => text(displayParts));
  const index = item.isVariadic ? Math.min(argumentIndex, parameters.length - 1) : argumentIndex;
  const active = parameters[index];
  const earlier = parameters.slice(0, index).concat(active ? [''] : []);
  const later = ['', ...parameters.slice(index + 1)];
  return {
    before: text(item.prefixDisplayParts) + earlier.join(', '),
    active: active ?? '',
    after: later.join(', ') + text(item.suffixDisplayParts),
    comment: prose(item.parameters[index]?.documentation) || prose(item.documentation),
    form: [selectedItemIndex + 1, items.length],
  };
}

/** The entries of the reference that may be about the name at an offset. */
export function entriesAt(checker: ts.TypeChecker, tree: ts.SourceFile, at: number): string[] {
  const node = nodeAt(tree, at);
  const { parent } = node;
  if (!ts.isIdentifier(node)) return [];
  // A key of an options object is about the option.
  const option =
    ts.isPropertyAssignment(parent) && parent.name === node
      ? checker.getContextualType(parent.parent)?.getNonNullableType().getProperty(node.text)
      : undefined;
  const own = entriesOf(checker, option ?? checker.getSymbolAtLocation(node));
  if (own.length > 0 || !ts.isPropertyAccessExpression(parent) || parent.name !== node) return own;
  // The members of `ease` are made by a mapped type, so nothing declares them.
  const holder = checker.getSymbolAtLocation(parent.expression);
  const isDeclared = checker.getSymbolAtLocation(node)?.declarations?.length;
  return isDeclared ? [] : entriesOf(checker, holder).flatMap((id) => [`${id}.${node.text}`, id]);
}

export function entriesOf(checker: ts.TypeChecker, symbol: ts.Symbol | undefined): string[] {
  const isAlias = symbol && symbol.flags & ts.SymbolFlags.Alias;
  const declaration = (isAlias ? checker.getAliasedSymbol(symbol) : symbol)?.declarations?.[0];
  if (declaration?.getSourceFile().fileName !== `${TYPES_FOLDER}api.d.ts`) return [];
  const names: string[] = [];
  for (let node: ts.Node = declaration; !ts.isSourceFile(node); node = node.parent) {
    const name = (node as ts.NamedDeclaration).name;
    if (name) names.unshift(unbundled(name.getText()));
  }
  // A key of a parameter's type is set out under its function.
  return names.map((_, dropped) => names.slice(0, names.length - dropped).join('.'));
}
