import type { LuaRun } from '../../playground/runtime/lua-run';
import type { Run } from '../../playground/runtime/run';

/** Makes a function that runs `code` among a Lua game's globals, and gives the plain data that it returns. */
export function luaReader<Data>(run: Run, code: string): () => Data {
  const { lua } = (run as LuaRun).script!;
  let chunk: () => void;
  lua.protect(() => {
    lua.call(() => lua.global('load'), [code], 2);
    if (!lua.has(-2)) throw new SyntaxError(lua.string(-1));
    chunk = lua.keep(lua.at(lua.top - 1));
  });
  return () => {
    let data: unknown;
    lua.protect(() => {
      lua.call(chunk, [], 1);
      data = lua.data(lua.top);
    });
    return data as Data;
  };
}
