import { Simulation, type SimulationOptions } from '../../engine/core/simulation';
import type { Problem, Program, SourceLocation } from '../compiler/program';
import type { Print } from './console';
import { installGlobals } from './globals';
import { Helpers, linkModules, stackOf, type ModuleFunction } from './modules';
import { showValue } from './show-value';
import { parseStack, sourceUrl } from './stack';

export interface RunOptions extends SimulationOptions {
  /** The global object of the scripts, which no other run may use. */
  scope: object;
  print: Print;
}

/** A program running on the engine: the part that is the same in the sandbox and in Node. */
export class Run {
  readonly simulation: Simulation;
  /** The addresses under which the project's files appear in stack traces. */
  readonly fileOfUrl = new Map<string, string>();
  readonly #helpers = new Helpers();

  constructor(private readonly options: RunOptions) {
    this.simulation = new Simulation(options);
    this.simulation.engine.library.callSite = () => this.here()[0];
  }

  load(program: Program, functions: ReadonlyMap<string, ModuleFunction>): void {
    for (const file of functions.keys()) this.fileOfUrl.set(sourceUrl(file), file);
    installGlobals(this.options.scope, this.simulation.engine, this.options.print);
    this.simulation.load(() => linkModules(program, functions, this.#helpers)(program.entry));
  }

  /** The project's own lines in a stack trace. */
  locate(stack: string): SourceLocation[] {
    return parseStack(stack, this.fileOfUrl);
  }

  /** The project's lines that are being run, innermost first. */
  here(): SourceLocation[] {
    return this.locate(new Error().stack ?? '');
  }

  /** Turns whatever a script threw into a message and the project's own lines. */
  explain(thrown: unknown): Problem {
    const ownStack = stackOf(thrown);
    const stack = this.locate(ownStack ?? this.#helpers.throwSite?.stack ?? '');
    if (ownStack === undefined) return { message: showValue(thrown), stack };
    const { name, message } = thrown as Error;
    return { message: name === 'Error' ? String(message) : `${name}: ${message}`, stack };
  }
}
