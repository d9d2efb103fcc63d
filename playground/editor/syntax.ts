import { javascript } from '@codemirror/lang-javascript';
import { json } from '@codemirror/lang-json';
import { language, type LanguageSupport, type syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import { isScript } from '../compiler/imports';
import { withPlainBreaks } from './differences';
import { glsl } from './glsl';
import { isLuaFile, luaEditing } from './late-language';

export type SyntaxNode = ReturnType<typeof syntaxTree>['topNode'];

export function languageOf(file: string): LanguageSupport | undefined {
  if (isScript(file)) return javascript({ typescript: file.endsWith('.ts') });
  if (isLuaFile(file)) return luaEditing()?.language;
  if (/\.json$/i.test(file)) return json();
  return /\.(glsl|frag|vert)$/i.test(file) ? glsl : undefined;
}

export const isLua = (state: EditorState): boolean => state.facet(language)?.name === 'lua';

/** A file's syntax tree. The parser steps over mistakes, so broken code has one too. */
export class ParsedFile {
  readonly text: string;
  readonly #nodes: SyntaxNode[] = [];

  constructor(
    readonly name: string,
    text: string,
  ) {
    this.text = withPlainBreaks(text);
    const tree = languageOf(name)?.language.parser.parse(this.text);
    tree?.iterate({ enter: ({ node }) => void this.#nodes.push(node) });
  }

  all(...kinds: string[]): SyntaxNode[] {
    return this.#nodes.filter(({ name }) => kinds.includes(name));
  }

  textOf(node: SyntaxNode | null | undefined): string {
    return node ? this.text.slice(node.from, node.to) : '';
  }

  /** What a string literal spells. */
  stringOf(node: SyntaxNode): string {
    return this.textOf(node)
      .slice(1, -1)
      .replace(/\\(['"`$\\/])/g, '$1');
  }
}
