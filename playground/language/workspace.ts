import ts from 'typescript';
import { importedFile, isImportable } from '../compiler/imports';
import { withPlainBreaks } from '../editor/differences';
import type { Source } from './answers';
import { SCRIPT_OPTIONS, TYPES_FOLDER, type ScriptTypes } from './script-types';

const ROOT = '/project/';

export const pathOf = (file: string): string => ROOT + file;
export const fileAt = (path: string): string | undefined =>
  path.startsWith(ROOT) ? path.slice(ROOT.length) : undefined;

const options: ts.CompilerOptions = {
  ...ts.convertCompilerOptionsFromJson(SCRIPT_OPTIONS, '/').options,
  allowJs: true,
  checkJs: true,
  allowImportingTsExtensions: true,
};

/** TypeScript's language service, over the engine's types and one project at a time. */
export class Workspace {
  readonly service: ts.LanguageService;
  #files = new Map<string, { given: string; text: string; version: number }>();
  #version = 0;

  constructor(types: ScriptTypes) {
    const read = (path: string): string | undefined =>
      path.startsWith(TYPES_FOLDER) ? types[path] : this.#files.get(path)?.text;
    this.service = ts.createLanguageService({
      getCompilationSettings: () => options,
      getCurrentDirectory: () => ROOT,
      getDefaultLibFileName: () => `${TYPES_FOLDER}lib.d.ts`,
      useCaseSensitiveFileNames: () => true,
      getScriptFileNames: () => [`${TYPES_FOLDER}globals.d.ts`, ...this.#files.keys()],
      getScriptVersion: (path) => String(this.#files.get(path)?.version),
      getScriptSnapshot: (path) => {
        const text = read(path);
        return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
      },
      readFile: read,
      fileExists: (path) => read(path) !== undefined,
      resolveModuleNameLiterals: (literals, importer) =>
        literals.map(({ text }) => ({ resolvedModule: this.#resolve(text, importer) })),
    });
  }

  /** Makes this the project that answers are about, and gives the syntax tree of its file. */
  open({ files, file }: Source): ts.SourceFile {
    const before = this.#files;
    this.#files = new Map();
    for (const [name, given] of Object.entries(files)) {
      if (!isImportable(name)) continue;
      const known = before.get(pathOf(name));
      this.#files.set(
        pathOf(name),
        known?.given === given
          ? known
          : { given, text: withPlainBreaks(given), version: ++this.#version },
      );
    }
    return this.service.getProgram()!.getSourceFile(pathOf(file))!;
  }

  get checker(): ts.TypeChecker {
    return this.service.getProgram()!.getTypeChecker();
  }

  /** An import means what it means to our compiler. */
  #resolve(specifier: string, importer: string): ts.ResolvedModuleFull | undefined {
    const from = fileAt(importer);
    if (from === undefined) {
      return { resolvedFileName: `${TYPES_FOLDER}api.d.ts`, extension: ts.Extension.Dts };
    }
    const names = [...this.#files.keys()].map((path) => fileAt(path)!);
    const file = importedFile(specifier, from, names);
    if (!file) return undefined;
    return { resolvedFileName: pathOf(file), extension: file.slice(file.lastIndexOf('.')) };
  }
}

/** The innermost node that holds the character at an offset. */
export function nodeAt(parent: ts.Node, at: number): ts.Node {
  const child = parent.forEachChild((it) => (it.getStart() <= at && at < it.end ? it : undefined));
  return child ? nodeAt(child, at) : parent;
}
