import type { ScriptLine } from '../../engine/graphics/resources';

/** A project's scripts, ready to run. Compiled code keeps the lines of its source. */
export interface Program {
  entry: string;
  modules: Record<string, CompiledModule>;
}

export interface CompiledModule {
  /** The body of a function of {@link MODULE_PARAMETERS}. */
  code: string;
  /** The file that each import specifier means. */
  imports: Record<string, string>;
}

/** The name under which compiled code finds the runtime's helpers. */
export const HELPERS = '__anchor';
export const MODULE_PARAMETERS = ['require', 'exports', HELPERS];

export type SourceLocation = ScriptLine;

/** Why a run stopped. The stack lists only the project's own lines, innermost first. */
export interface Problem {
  message: string;
  stack: SourceLocation[];
}

export class CompileError extends Error {
  readonly problem: Problem;

  constructor(message: string, file: string, line: number) {
    super(message);
    this.problem = { message, stack: [{ file, line }] };
  }
}
