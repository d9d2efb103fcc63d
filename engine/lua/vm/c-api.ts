type Pointer = number;
type State = Pointer;
/** C's `int` as a truth value. */
type Flag = number;

/** What wasmoon's WebAssembly exports, as far as we use it. Lua's integers cross as BigInts. */
export interface CApi {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  __wasm_call_ctors(): void;
  emscripten_stack_init(): void;
  setThrew(threw: Flag, value: number): void;
  stackSave(): Pointer;
  stackRestore(top: Pointer): void;
  malloc(size: number): Pointer;
  realloc(block: Pointer, size: number): Pointer;
  free(block: Pointer): void;

  lua_newstate(allocator: Pointer, data: Pointer): State;
  luaL_newstate(): State;
  luaL_openlibs(state: State): void;
  luaL_loadbufferx(state: State, text: Pointer, size: number, name: Pointer, mode: Pointer): number;
  lua_callk(state: State, args: number, results: number, context: 0, resume: 0): void;
  lua_pcallk(state: State, args: 0, results: 0, handler: number, context: 0, resume: 0): number;
  lua_error(state: State): never;
  luaL_typeerror(state: State, index: number, expected: Pointer): never;
  luaL_where(state: State, level: number): void;
  lua_getstack(state: State, level: number, record: Pointer): Flag;
  lua_getinfo(state: State, what: Pointer, record: Pointer): Flag;

  lua_gettop(state: State): number;
  lua_settop(state: State, index: number): void;
  lua_copy(state: State, from: number, to: number): void;
  luaL_checkstack(state: State, room: number, message: Pointer): void;
  lua_concat(state: State, count: number): void;

  lua_type(state: State, index: number): Type;
  lua_compare(state: State, first: number, second: number, equal: 0): Flag;
  lua_isinteger(state: State, index: number): Flag;
  lua_toboolean(state: State, index: number): Flag;
  lua_tonumberx(state: State, index: number, succeeded: 0): number;
  lua_tolstring(state: State, index: number, length: Pointer): Pointer;
  lua_touserdata(state: State, index: number): Pointer;
  lua_topointer(state: State, index: number): Pointer;
  luaL_tolstring(state: State, index: number, length: Pointer): Pointer;
  luaL_checknumber(state: State, index: number): number;
  luaL_checkinteger(state: State, index: number): bigint;
  luaL_checklstring(state: State, index: number, length: Pointer): Pointer;
  luaL_checktype(state: State, index: number, type: Type): void;
  luaL_len(state: State, index: number): bigint;

  lua_pushnil(state: State): void;
  lua_pushboolean(state: State, value: Flag): void;
  lua_pushnumber(state: State, value: number): void;
  lua_pushinteger(state: State, value: bigint): void;
  lua_pushlstring(state: State, text: Pointer, size: number): void;
  lua_pushlightuserdata(state: State, pointer: Pointer): void;
  lua_pushcclosure(state: State, code: Pointer, upvalues: number): void;
  lua_pushvalue(state: State, index: number): void;
  lua_newuserdatauv(state: State, size: number, values: number): Pointer;
  lua_newthread(state: State): State;

  lua_createtable(state: State, items: number, fields: number): void;
  lua_getglobal(state: State, name: Pointer): Type;
  lua_setglobal(state: State, name: Pointer): void;
  lua_getfield(state: State, index: number, key: Pointer): Type;
  lua_setfield(state: State, index: number, key: Pointer): void;
  lua_gettable(state: State, index: number): Type;
  lua_settable(state: State, index: number): void;
  lua_geti(state: State, index: number, key: bigint): Type;
  lua_rawgeti(state: State, index: number, key: bigint): Type;
  lua_rawseti(state: State, index: number, key: bigint): void;
  lua_rawgetp(state: State, index: number, key: Pointer): Type;
  lua_rawsetp(state: State, index: number, key: Pointer): void;
  lua_next(state: State, index: number): Flag;
  lua_getmetatable(state: State, index: number): Flag;
  lua_setmetatable(state: State, index: number): void;
  luaL_getsubtable(state: State, index: number, key: Pointer): Flag;
  luaL_ref(state: State, index: number): number;
}

export enum Type {
  None = -1,
  Nil,
  Boolean,
  LightUserdata,
  Number,
  String,
  Table,
  Function,
  Userdata,
  Thread,
}

/** The pseudo-indices of `lua.h`. */
export const REGISTRY = -1_001_000;
export const FIRST_UPVALUE = REGISTRY - 1;
/** Where the registry has the table of globals. */
export const GLOBALS = 2n;
