import { luaSyntaxError } from '../../../engine/lua/vm/syntax';
import type { Project } from '../../project/project';
import type { Problem } from '../program';
import { requiredFiles } from './used-files';

/** The first syntax error in the files that a Lua project is sure to require. Nothing is run. */
export function syntaxProblem(
  lua: WebAssembly.Module,
  files: Project['files'],
): Problem | undefined {
  for (const file of requiredFiles(files)) {
    const error = luaSyntaxError(lua, files[file]);
    if (error) return { message: error.message, stack: [{ file, line: error.line }] };
  }
}
