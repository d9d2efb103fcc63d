import ts from 'typescript';
import { FONT_FILE, IMAGE_FILE, SOUND_FILE } from '../../engine/assets/extras';
import { isImportable, relativePath } from '../compiler/imports';
import { REFUSED_GLOBALS } from '../runtime/refusals';
import type { Source, Suggestion, Suggestions } from './answers';
import { entriesAt } from './descriptions';
import { PREFERENCES } from './edits';
import { fileAt, nodeAt, type Workspace } from './workspace';

/** The engine's functions that take a path, with the files that each can read. */
const READERS: Record<string, RegExp> = {
  'Engine.image': IMAGE_FILE,
  'Engine.font': FONT_FILE,
  'Audio.sound': SOUND_FILE,
  'Engine.shader': /\.(glsl|frag)$/i,
  'Engine.readText': /\.(txt|csv|md|json)$/i,
};

const refused = new Set(REFUSED_GLOBALS.map(([name]) => name));

export function suggest(workspace: Workspace, source: Source, at: number): Suggestions | undefined {
  const tree = workspace.open(source);
  const node = nodeAt(tree, at - 1);
  const isClosed = (literal: ts.LiteralLikeNode): boolean =>
    at === node.end && !literal.isUnterminated;
  if (ts.isStringLiteralLike(node) && !isClosed(node)) {
    const paths = pathsFor(node, workspace, source);
    const options = paths
      ? paths.map((label) => ({ label, kind: 'file', rank: 0 }))
      : fromTypeScript(workspace, tree, at).filter(({ kind }) => kind === 'string');
    const to = node.isUnterminated ? at : node.end - 1;
    return { from: node.getStart() + 1, to, inString: true, options };
  }
  const typed = /[\p{ID_Continue}$#]*$/u.exec(tree.text.slice(Math.max(0, at - 100), at))![0];
  const options = fromTypeScript(workspace, tree, at);
  return { from: at - typed.length, to: at, inString: false, options };
}

function fromTypeScript({ service }: Workspace, tree: ts.SourceFile, at: number): Suggestion[] {
  const found = service.getCompletionsAtPosition(tree.fileName, at, {
    ...PREFERENCES,
    includeSymbol: true,
  });
  return (found?.entries ?? [])
    .filter(({ name, kind, kindModifiers = '', data, hasAction, insertText }) => {
      // In JavaScript, TypeScript adds every word of the file as a guess.
      if (kind === ts.ScriptElementKind.warning) return false;
      if (hasAction) return fileAt(data?.fileName ?? '') !== undefined;
      if (!found!.isMemberCompletion && refused.has(name)) return false;
      return !kindModifiers.includes('deprecated') && !insertText?.startsWith('[Symbol');
    })
    .map(({ name, kind, sortText, symbol, data, hasAction, insertText, replacementSpan }) => ({
      label: name,
      kind,
      rank: -parseInt(sortText.replace(/^\D/, '')) - Number(kind === 'keyword' || isCommon(symbol)),
      source: hasAction ? fileAt(data!.fileName!) : undefined,
      rewrite: insertText ? { from: replacementSpan?.start ?? at, insert: insertText } : undefined,
    }));
}

/** Nearly everything is a GameObject, so what is particular to a timer or a spring comes first. */
function isCommon(member: ts.Symbol | undefined): boolean {
  const holder = member?.valueDeclaration?.parent;
  return !!holder && ts.isClassDeclaration(holder) && holder.name?.text === 'GameObject';
}

/** The paths that fit a string, if it is an import's or is given to a function that reads a file. */
function pathsFor(
  node: ts.StringLiteralLike,
  { checker }: Workspace,
  { files, assets, file }: Source,
): string[] | undefined {
  const { parent } = node;
  const names = Object.keys(files);
  if (ts.isImportDeclaration(parent) || ts.isExportDeclaration(parent)) {
    return names
      .filter((name) => name !== file && isImportable(name))
      .map((name) => relativePath(file, name).replace(/\.(ts|js)$/, ''));
  }
  if (!ts.isCallExpression(parent) || parent.arguments[0] !== node) return undefined;
  const [called] = entriesAt(checker, node.getSourceFile(), parent.expression.end - 1);
  const readable = READERS[called];
  return readable && [...assets, ...names].filter((name) => readable.test(name));
}
