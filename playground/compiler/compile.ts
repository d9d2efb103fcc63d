import { parse, type Program as SyntaxTree } from 'acorn';
import { simple } from 'acorn-walk';
import { transform } from 'sucrase';
import { isLuaProject, mainFile, type Project } from '../project/project';
import { importCandidates, isRelative } from './imports';
import { CompileError, type CompiledModule, type Program } from './program';
import { makeRepeatable } from './rewrite';

type ReadFile = (file: string) => string | undefined;

/** Compiles the main file and all that it imports. Types are removed, not checked. */
export function compile(project: Pick<Project, 'files'>): Program {
  const { files } = project;
  // Lua compiles its own files, as they are required.
  if (isLuaProject(project)) return { entry: mainFile(project), modules: {} };
  return compileFrom(mainFile(project), (file) =>
    Object.hasOwn(files, file) ? files[file] : undefined,
  );
}

export function compileFrom(entry: string, read: ReadFile): Program {
  const modules: Program['modules'] = {};
  // A set visits what is added to it while it is being walked.
  const files = new Set([entry]);
  for (const file of files) {
    modules[file] = compileFile(file, read);
    for (const imported of Object.values(modules[file].imports)) files.add(imported);
  }
  return { entry, modules };
}

export function parseCompiled(code: string): SyntaxTree {
  return parse(code, { ecmaVersion: 'latest', locations: true, allowAwaitOutsideFunction: true });
}

function compileFile(file: string, read: ReadFile): CompiledModule {
  const source = read(file) ?? '';
  if (file.endsWith('.json')) return compileJson(file, source);
  // Sucrase would drop one without a word.
  const namespace = /^[ \t]*(?:export +)?namespace +[\w.]+ *\{/m.exec(source);
  if (namespace) {
    const message = 'A namespace cannot be run. Use an object, or a file of its own';
    throw new CompileError(message, file, lineAt(source, namespace.index));
  }
  const { code, tree } = toJavaScript(file, source);
  const imports: CompiledModule['imports'] = {};
  simple(tree, {
    CallExpression({ callee, arguments: [specifier], loc }) {
      if (callee.type !== 'Identifier' || callee.name !== 'require') return;
      if (specifier?.type !== 'Literal' || typeof specifier.value !== 'string') return;
      imports[specifier.value] = resolveImport(specifier.value, file, loc!.start.line, read);
    },
  });
  return { code: makeRepeatable(code, tree, file), imports };
}

function toJavaScript(file: string, source: string): { code: string; tree: SyntaxTree } {
  try {
    const { code } = transform(source, {
      transforms: file.endsWith('.ts') ? ['typescript', 'imports'] : ['imports'],
      // Leaves class fields as they are, which is what TypeScript does for a modern target.
      disableESTransforms: true,
      preserveDynamicImport: true,
    });
    // Sucrase lets through mistakes such as a name declared twice, which a browser reports with no line.
    return { code, tree: parseCompiled(code) };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const reason = message.replace(/ \(\d+:\d+\)$/, '');
    throw new CompileError(`SyntaxError: ${reason}`, file, loc?.line ?? 1);
  }
}

function compileJson(file: string, source: string): CompiledModule {
  try {
    JSON.parse(source);
  } catch (error) {
    const { message } = error as Error;
    const offset = Number(/position (\d+)/.exec(message)?.[1] ?? 0);
    throw new CompileError(`SyntaxError: ${message}`, file, lineAt(source, offset));
  }
  const value = `JSON.parse(${JSON.stringify(source)})`;
  return { code: `exports.__esModule = true; exports.default = ${value};`, imports: {} };
}

function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split('\n').length;
}

function resolveImport(specifier: string, from: string, line: number, read: ReadFile): string {
  const refuse = (reason: string): never => {
    throw new CompileError(`Cannot import '${specifier}': ${reason}`, from, line);
  };
  if (!isRelative(specifier)) {
    refuse("a script imports only its own files, as in './player'. The engine needs no import");
  }
  const candidates = importCandidates(specifier, from) ?? refuse('it is outside the project');
  const found = candidates.find((file) => read(file) !== undefined);
  return found ?? refuse('the project has no such script');
}
