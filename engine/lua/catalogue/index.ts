import type { LuaSubject } from './entry';

/** Everything that Lua scripts are given beyond Lua's own library. */
export const luaSubjects: readonly LuaSubject[] = [];
