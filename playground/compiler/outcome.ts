import type { Project } from '../project/project';
import { compile } from './compile';
import { CompileError, type Problem, type Program } from './program';

export type CompileOutcome = { program: Program } | { problem: Problem };

/** Compiles, with any failure as plain data. */
export function tryCompile(files: Project['files']): CompileOutcome {
  try {
    return { program: compile({ files }) };
  } catch (error) {
    if (error instanceof CompileError) return { problem: error.problem };
    return { problem: { message: (error as Error).message, stack: [] } };
  }
}
