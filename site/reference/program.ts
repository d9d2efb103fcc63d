import ts from 'typescript';

/** An installed package has no tsconfig.json, so the options are here. */
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  allowJs: true,
  skipLibCheck: true,
  resolveJsonModule: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  lib: ['lib.es2023.d.ts'],
  types: [],
};

const DOM_TYPES = /\/lib\.dom\.[\w.]+$/;

/** TypeScript's view of a module, and of further files that are given as text by their paths. */
export function createProgram(entry: string, texts = new Map<string, string>()): ts.Program {
  const host = ts.createCompilerHost(OPTIONS, true);
  const { fileExists, readFile } = host;
  host.fileExists = (path) => texts.has(path) || fileExists(path);
  // A dependency may ask for the DOM's types, whose `Animation` and `Image` would hide the engine's.
  host.readFile = (path) => (DOM_TYPES.test(path) ? '' : (texts.get(path) ?? readFile(path)));
  // Without this, it takes every folder to exist, as those of the texts must.
  delete host.directoryExists;
  return ts.createProgram([entry, ...texts.keys()], OPTIONS, host);
}

export function unaliased(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}
