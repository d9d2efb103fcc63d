import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { syntaxProblem } from '../compiler/lua/syntax-problem';
import { tryCompile, type CompileOutcome } from '../compiler/outcome';
import { isLuaProject, type Project } from '../project/project';

let lua: WebAssembly.Module | undefined;

/** Compiles, and for Lua also finds the syntax errors that would otherwise wait for a run. */
export function checkCode(files: Project['files']): CompileOutcome {
  if (!isLuaProject({ files })) return tryCompile(files);
  const { resolve } = createRequire(import.meta.url);
  lua ??= new WebAssembly.Module(readFileSync(resolve('wasmoon/dist/glue.wasm')));
  const problem = syntaxProblem(lua, files);
  return problem ? { problem } : tryCompile(files);
}
