import luaUrl from 'virtual:anchor/language/lua.wasm';
import { syntaxProblem } from '../compiler/lua/syntax-problem';
import type { Problem } from '../compiler/program';
import type { Project } from '../project/project';
import { fetchWasm } from '../sandbox/fetch-whole';

/** Lua compiles a file only when it is required, which for an exported game would be too late. */
export async function checkLua(files: Project['files']): Promise<Problem | undefined> {
  return syntaxProblem(await WebAssembly.compile(await fetchWasm(luaUrl)), files);
}
