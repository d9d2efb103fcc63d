import { pow } from '../../engine/math/portable';
import type { Program } from '../compiler/program';

export type Exports = Record<string, unknown>;
export type ModuleFunction = (
  require: (specifier: string) => Exports,
  exports: Exports,
  helpers: Helpers,
) => void;

/** What rewritten code calls. */
export class Helpers {
  /** Where the last value with no stack of its own was thrown. */
  throwSite: Error | undefined;

  pow(base: number | bigint, exponent: number | bigint): number | bigint {
    if (typeof base !== 'bigint' && typeof exponent !== 'bigint') return pow(+base, +exponent);
    return (base as bigint) ** (exponent as bigint);
  }

  thrown(value: unknown): unknown {
    if (stackOf(value) === undefined) this.throwSite = new Error();
    return value;
  }

  import(): never {
    throw new Error(
      "import() is not available. Import the project's files at the top of the script",
    );
  }
}

export function stackOf(value: unknown): string | undefined {
  const stack = (value as { stack?: unknown } | null | undefined)?.stack;
  return typeof stack === 'string' ? stack : undefined;
}

/** Returns a function that gives a file's exports, running the file the first time. */
export function linkModules(
  program: Program,
  functions: ReadonlyMap<string, ModuleFunction>,
  helpers: Helpers,
): (file: string) => Exports {
  const loaded = new Map<string, Exports>();
  return function exportsOf(file) {
    const known = loaded.get(file);
    if (known) return known;
    const exports = {};
    // Recorded before it runs, so that files can import each other.
    loaded.set(file, exports);
    const { imports } = program.modules[file];
    const require = (specifier: string): Exports => {
      if (Object.hasOwn(imports, specifier)) return exportsOf(imports[specifier]);
      throw new Error(`Cannot import '${specifier}': write the file's name out in an import`);
    };
    functions.get(file)!.call(undefined, require, exports, helpers);
    return exports;
  };
}
