import { Machine } from './machine';

/** What Lua itself says is wrong with a file, if anything. None of it is run. */
export function luaSyntaxError(
  module: WebAssembly.Module,
  source: string,
): { line: number; message: string } | undefined {
  const machine = new Machine(module);
  const { api } = machine;
  const state = api.luaL_newstate();
  // Lua skips these in a file, but not in a string.
  const [text, size] = machine.allocate(source.replace(/^\uFEFF?(#.*)?/, ''));
  if (!api.luaL_loadbufferx(state, text, size, machine.constant('='), machine.constant('t')))
    return;
  const report = machine.text(api.lua_tolstring(state, -1, 0));
  const [, line = 1, message = report] = /^:(\d+): (.*)/s.exec(report) ?? [];
  return { line: Number(line), message };
}
