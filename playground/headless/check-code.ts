import { syntaxProblem } from '../compiler/lua/syntax-problem';
import { tryCompile, type CompileOutcome } from '../compiler/outcome';
import { isLuaProject, type Project } from '../project/project';
import { luaModule } from './lua-module';

/** Compiles, and for Lua also finds the syntax errors that would otherwise wait for a run. */
export function checkCode(files: Project['files']): CompileOutcome {
  if (!isLuaProject({ files })) return tryCompile(files);
  const problem = syntaxProblem(luaModule(), files);
  return problem ? { problem } : tryCompile(files);
}
