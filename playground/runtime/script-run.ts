import type { Problem, Program, SourceLocation } from '../compiler/program';
import { installGlobals } from './globals';
import { Helpers, linkModules, stackOf, type ModuleFunction } from './modules';
import { explainExhaustion } from './exhaustion';
import { Run, type RunOptions } from './run';
import { showValue } from './show-value';
import { parseStack, sourceUrl } from './stack';

export interface ScriptRunOptions extends RunOptions {
  /** The global object of the scripts, which no other run may use. */
  scope: object;
}

/** A run of a TypeScript or JavaScript project. */
export class ScriptRun extends Run {
  /** The addresses under which the project's files appear in stack traces. */
  readonly fileOfUrl = new Map<string, string>();
  readonly #helpers = new Helpers();

  constructor(private readonly options: ScriptRunOptions) {
    super(options);
  }

  load(program: Program, functions: ReadonlyMap<string, ModuleFunction>): void {
    for (const file of functions.keys()) this.fileOfUrl.set(sourceUrl(file), file);
    installGlobals(this.options.scope, this.simulation.engine, this.options.print);
    this.simulation.load(() => linkModules(program, functions, this.#helpers)(program.entry));
  }

  locate(stack: string): SourceLocation[] {
    return parseStack(stack, this.fileOfUrl);
  }

  here(): SourceLocation[] {
    return this.locate(new Error().stack ?? '');
  }

  explain(thrown: unknown): Problem {
    const ownStack = stackOf(thrown);
    const stack = this.locate(ownStack ?? this.#helpers.throwSite?.stack ?? '');
    if (ownStack === undefined) return { message: showValue(thrown), stack };
    const { name, message } = thrown as Error;
    return explainExhaustion({
      message: name === 'Error' ? String(message) : `${name}: ${message}`,
      stack,
    });
  }
}
