import { posix, sep } from 'node:path';
import ts from 'typescript';
import type { Project } from '../../playground/project/project';
import type { Entry } from './model';
import { createProgram, unaliased } from './program';

/** The ids of the entries that a project names, and of those among them that it calls. */
export interface Usage {
  used: string[];
  called: string[];
}

/** Asks the type checker, so that an array's `push` is never taken for a layer's. */
export function findUsage(entry: string, api: Entry[], projects: Project['files'][]): Usage[] {
  const root = posix.join(posix.dirname(entry.split(sep).join('/')), '.scripts');
  const globals = api.map(({ name }) => `export import ${name} = api.${name};`).join('\n');
  const module = `../${posix.parse(entry).name}`;
  const texts = new Map([
    [`${root}/globals.d.ts`, `import * as api from '${module}';\ndeclare global {${globals}}`],
  ]);
  const scripts = projects.map((files, index) =>
    Object.entries(files)
      .filter(([name]) => /\.[jt]s$/.test(name))
      .map(([name, text]) => {
        const path = `${root}/${index}/${name}`;
        texts.set(path, text);
        return path;
      }),
  );
  const program = createProgram(entry, texts);
  const finder = new UsageFinder(program.getTypeChecker(), program.getSourceFile(entry)!, api);
  return scripts.map((paths) => finder.find(paths.map((path) => program.getSourceFile(path)!)));
}

class UsageFinder {
  /** By declaration, since a generic class's members are new symbols each time. */
  readonly #ids = new Map<ts.Node | ts.Symbol, string[]>();
  #used = new Set<string>();
  #called = new Set<string>();

  constructor(
    private readonly checker: ts.TypeChecker,
    module: ts.SourceFile,
    api: Entry[],
  ) {
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(module)!);
    for (const { id, members } of api) {
      const symbol = unaliased(
        checker,
        exported.find(({ name }) => name === id)!,
      );
      this.#register(symbol, id);
      const sides = [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)];
      for (const { id, name, kind } of members) {
        if (kind === 'constructor')
          this.#register(symbol.members?.get(ts.InternalSymbolName.Constructor), id);
        else this.#register(sides.map((side) => side.getProperty(name)).find(Boolean), id);
      }
    }
  }

  find(files: ts.SourceFile[]): Usage {
    this.#used = new Set();
    this.#called = new Set();
    for (const file of files) this.#visit(file);
    return { used: [...this.#used], called: [...this.#called] };
  }

  #visit(node: ts.Node): void {
    const { checker } = this;
    if (ts.isIdentifier(node)) {
      const { parent } = node;
      const callee = ts.isPropertyAccessExpression(parent) && parent.name === node ? parent : node;
      const call = ts.isCallExpression(callee.parent) && callee.parent.expression === callee;
      this.#note(this.#keysOf(checker.getSymbolAtLocation(node)), call);
      // The engine calls a method that a script gives it, such as `update`.
      for (const type of this.#typesWithMember(node))
        this.#note(this.#keysOf(type.getProperty(node.text)), !ts.isBindingElement(parent));
    }
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      const declaration = checker.getResolvedSignature(node)?.declaration;
      if (declaration) this.#note([declaration], true);
    }
    node.forEachChild((child) => this.#visit(child));
  }

  /** The types whose member a name stands for, where it overrides one, gives one or takes one out. */
  #typesWithMember(name: ts.Identifier): ts.Type[] {
    const { checker } = this;
    const member = name.parent as ts.NamedDeclaration;
    const holder = member.parent as ts.Node | undefined;
    if (!holder || member.name !== name) return [];
    if (ts.isObjectBindingPattern(holder)) return [checker.getTypeAtLocation(holder)];
    if (ts.isClassDeclaration(holder))
      return checker.getTypeAtLocation(holder).getBaseTypes() ?? [];
    const wanted = ts.isObjectLiteralExpression(holder) && checker.getContextualType(holder);
    if (!wanted) return [];
    return wanted.isUnion() ? wanted.types : [wanted];
  }

  #keysOf(symbol: ts.Symbol | undefined): (ts.Node | ts.Symbol)[] {
    if (!symbol) return [];
    const target = unaliased(this.checker, symbol);
    return target.declarations?.length ? target.declarations : [target];
  }

  #register(symbol: ts.Symbol | undefined, id: string): void {
    for (const key of this.#keysOf(symbol)) this.#ids.set(key, [...(this.#ids.get(key) ?? []), id]);
  }

  #note(keys: (ts.Node | ts.Symbol)[], called: boolean): void {
    for (const id of keys.flatMap((key) => this.#ids.get(key) ?? [])) {
      this.#used.add(id);
      if (called) this.#called.add(id);
    }
  }
}
