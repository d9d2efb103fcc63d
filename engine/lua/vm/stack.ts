import { Type, type CApi } from './c-api';
import type { Machine } from './machine';

/** Puts one value on the stack. */
export type Pusher = () => void;

/** What can be given to Lua. A number is a float there, a BigInt an integer, and a list counts from 1. */
export type Value =
  | undefined
  | boolean
  | number
  | bigint
  | string
  | Pusher
  | readonly Value[]
  | { readonly [key: string]: Value };

const TYPE_NAMES = 'nil boolean userdata number string table function userdata thread'.split(' ');
/** Deeper than any table of options, and an end to one that holds itself. */
const MAX_DEPTH = 6;

/** Reads and writes the stack of the running coroutine. An index is the position of an argument. */
export class Stack {
  readonly api: CApi;
  state = 0;
  readonly #size: number;

  constructor(readonly machine: Machine) {
    this.api = machine.api;
    this.#size = this.api.malloc(4);
  }

  get top(): number {
    return this.api.lua_gettop(this.state);
  }

  type(index: number): Type {
    return this.api.lua_type(this.state, index);
  }

  /** False counts as left out, so that `selected and 2` serves as an optional argument. */
  has(index: number): boolean {
    return this.api.lua_toboolean(this.state, index) !== 0;
  }

  expect(index: number, type: Type): void {
    this.api.luaL_checktype(this.state, index, type);
  }

  /** Raises Lua's usual error for an argument of the wrong type. */
  reject(index: number, expected: string): never {
    return this.api.luaL_typeerror(this.state, index, this.machine.constant(expected));
  }

  number(index: number, fallback?: number): number {
    if (fallback !== undefined && !this.has(index)) return fallback;
    return this.api.luaL_checknumber(this.state, index);
  }

  optionalNumber(index: number): number | undefined {
    return this.has(index) ? this.number(index) : undefined;
  }

  integer(index: number, fallback?: number): number {
    if (fallback !== undefined && !this.has(index)) return fallback;
    return Number(this.api.luaL_checkinteger(this.state, index));
  }

  isInteger(index: number): boolean {
    return this.api.lua_isinteger(this.state, index) !== 0;
  }

  equal(first: number, second: number): boolean {
    return this.api.lua_compare(this.state, first, second, 0) !== 0;
  }

  boolean(index: number, fallback = false): boolean {
    return this.has(index) || (fallback && this.type(index) <= Type.Nil);
  }

  string(index: number): string {
    const address = this.api.luaL_checklstring(this.state, index, this.#size);
    return this.machine.text(address, this.machine.word(this.#size));
  }

  optionalString(index: number): string | undefined {
    return this.has(index) ? this.string(index) : undefined;
  }

  /** A string's bytes, which are good until the next call into Lua. */
  bytes(index: number): Uint8Array {
    const address = this.api.luaL_checklstring(this.state, index, this.#size);
    return this.machine.bytes(address, this.machine.word(this.#size));
  }

  /** Any value, as `tostring` gives it. */
  shown(index: number): string {
    this.api.luaL_tolstring(this.state, index, 0);
    return this.popped(this.string(-1));
  }

  /** Reads each item of a list while it is on top of the stack, at `at`. */
  list<T>(index: number, read: (at: number) => T): T[] {
    const at = this.top + 1;
    return Array.from({ length: this.length(index) }, (_, i) => {
      this.api.lua_geti(this.state, index, BigInt(i + 1));
      return this.popped(read(at));
    });
  }

  numbers(index: number): number[] {
    return this.list(index, (at) => this.topNumber(at, 'each item of the list'));
  }

  length(index: number): number {
    this.expect(index, Type.Table);
    return Number(this.api.luaL_len(this.state, index));
  }

  /** Pushes a table's field. */
  field(index: number, key: string): Type {
    return this.api.lua_getfield(this.state, index, this.machine.constant(key));
  }

  /** Reads a field while it is on top of the stack, unless it is nil. */
  withField<T>(index: number, key: string, read: (at: number) => T): T | undefined {
    return this.popped(this.field(index, key) === Type.Nil ? undefined : read(this.top));
  }

  numberField(index: number, key: string, fallback?: number): number {
    const type = this.field(index, key);
    if (type === Type.Number) return this.popped(this.api.lua_tonumberx(this.state, -1, 0));
    if (type === Type.Nil && fallback !== undefined) return this.popped(fallback);
    return this.topNumber(-1, `the field '${key}'`);
  }

  /** A number that is no argument, so that an error has to name it otherwise. */
  topNumber(index: number, name: string): number {
    const type = this.type(index);
    if (type === Type.Number) return this.api.lua_tonumberx(this.state, index, 0);
    throw new TypeError(`${name} must be a number, but is ${this.describe(index)}`);
  }

  describe(index: number): string {
    return this.type(index) > Type.Nil ? `a ${TYPE_NAMES[this.type(index)]}` : 'nil';
  }

  setField(index: number, key: string, value: Value): void {
    this.push(value);
    this.api.lua_setfield(this.state, index, this.machine.constant(key));
  }

  /** Pushes a global. */
  global(name: string): Type {
    return this.api.lua_getglobal(this.state, this.machine.constant(name));
  }

  setGlobal(name: string, value: Value): void {
    this.push(value);
    this.api.lua_setglobal(this.state, this.machine.constant(name));
  }

  /** Visits a table's keys and values on the stack, in no set order. */
  entries(index: number, visit: (key: number, value: number) => void): void {
    const key = this.top + 1;
    this.api.lua_pushnil(this.state);
    while (this.api.lua_next(this.state, index)) {
      visit(key, key + 1);
      this.api.lua_settop(this.state, key);
    }
  }

  /** A copy of plain data: a list as an array, and any other table by its string keys, in order. */
  data(index: number, depth = 0): unknown {
    const type = this.type(index);
    if (type <= Type.Nil) return undefined;
    if (type === Type.Boolean) return this.boolean(index);
    if (type === Type.Number) return this.number(index);
    if (type === Type.String) return this.string(index);
    if (type !== Type.Table || depth > MAX_DEPTH) return Symbol(this.describe(index));
    if (this.length(index) > 0) return this.list(index, (at) => this.data(at, depth + 1));
    return this.record(index, (at) => this.data(at, depth + 1));
  }

  record<T>(index: number, read: (at: number, key: string) => T): Record<string, T> {
    this.expect(index, Type.Table);
    const keys: string[] = [];
    this.entries(index, (key) => this.type(key) === Type.String && keys.push(this.string(key)));
    const fields = keys.sort().map((key) => {
      this.push(key);
      this.api.lua_gettable(this.state, index);
      return [key, this.popped(read(this.top, key))];
    });
    return Object.fromEntries(fields);
  }

  /** A table of options, which may be left out. */
  options<T extends object>(index: number): Partial<T> {
    return (this.has(index) ? this.record(index, (at) => this.data(at)) : {}) as Partial<T>;
  }

  /** The value that is at a place on the stack now. */
  at(index: number): Pusher {
    return () => this.api.lua_pushvalue(this.state, index);
  }

  /** A value with a metatable. */
  typed(value: Value, metatable: Value): Pusher {
    return () => {
      this.push(value);
      this.push(metatable);
      this.api.lua_setmetatable(this.state, -2);
    };
  }

  /** Puts the top value in place of the one beneath, which is the table that it came from. */
  collapse(): void {
    this.api.lua_copy(this.state, -1, -2);
    this.pop();
  }

  push(value: Value): void {
    const { api, state } = this;
    if (typeof value === 'number') api.lua_pushnumber(state, value);
    else if (typeof value === 'bigint') api.lua_pushinteger(state, value);
    else if (typeof value === 'boolean') api.lua_pushboolean(state, Number(value));
    else if (typeof value === 'function') value();
    else if (value === undefined) api.lua_pushnil(state);
    else if (typeof value === 'string') this.#pushString(value);
    else this.#pushTable(value);
  }

  pop(count = 1): void {
    this.api.lua_settop(this.state, -count - 1);
  }

  /** Pops what a value was read from. */
  popped<T>(value: T): T {
    this.api.lua_settop(this.state, -2);
    return value;
  }

  #pushString(text: string): void {
    const [address, size] = this.machine.allocate(text);
    this.api.lua_pushlstring(this.state, address, size);
    this.api.free(address);
  }

  #pushTable(table: Value & object): void {
    const { api, state } = this;
    api.luaL_checkstack(state, 8, 0);
    const items: readonly Value[] | undefined = Array.isArray(table) ? table : undefined;
    const fields = items ? [] : Object.entries(table);
    api.lua_createtable(state, items?.length ?? 0, fields.length);
    items?.forEach((item, i) => {
      this.push(item);
      api.lua_rawseti(state, -2, BigInt(i + 1));
    });
    for (const [key, value] of fields) this.setField(-2, key, value);
  }
}
