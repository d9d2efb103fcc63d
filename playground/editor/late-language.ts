// Lua's grammar is not part of the editor's own download, since most projects have no use for it.
type LuaEditing = typeof import('./lua/lua-editing');

let loaded: LuaEditing | undefined;

export const isLuaFile = (file: string): boolean => file.endsWith('.lua');

/** Nothing, until `loadLua` has succeeded. */
export const luaEditing = (): LuaEditing | undefined => loaded;

/** Whether it is now there. Without it, a Lua file is edited as plain text. */
export async function loadLua(): Promise<boolean> {
  loaded ??= await import('./lua/lua-editing').catch(() => undefined);
  return loaded !== undefined;
}
