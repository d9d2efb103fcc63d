import type { ScriptLine } from '../../graphics/resources';
import type { Vec2 } from '../../math/vector';
import { FIRST_UPVALUE, GLOBALS, REGISTRY, Type } from './c-api';
import { Handles } from './handles';
import { Heap, MAX_MEGABYTES } from './heap';
import { UNWINDING, type Machine } from './machine';
import { Stack, type Pusher, type Value } from './stack';

/** More than one result. */
export class Results {
  constructor(readonly values: readonly Value[]) {}
}

export function results(...values: Value[]): Results {
  return new Results(values);
}

export function xy({ x, y }: Vec2): Results {
  return new Results([x, y]);
}

/** A function for Lua. It reads its arguments from the stack. Null is nil, and undefined is no result. */
export type Native = () => Value | Results | null | void;

/** An error that no script caught. */
export class LuaError extends Error {
  constructor(
    message: string,
    /** Innermost first. */
    readonly lines: ScriptLine[],
  ) {
    super(message);
  }
}

/** Offsets into `lua_Debug`, and more than its size. */
const DEBUG = { source: 16, line: 24, size: 256 };
const MAX_LEVELS = 100;
/** Callbacks within callbacks. A browser's own stack gives out at about 150, and never at the same place. */
const MAX_DEPTH = 50;
const OUT_OF_MEMORY = 4;
/** The table that our own Lua is given, and scripts are not. */
const PRIVATE = 'native';
const OWN_SOURCE = '=anchor.';

/** A Lua state, with functions bound as raw C closures. */
export class Lua extends Stack {
  readonly heap: Heap;
  readonly handles: Handles;

  readonly #natives: { name: string; code: Native }[] = [];
  readonly #dispatcher: number;
  readonly #debug: number;
  readonly #trampoline: Pusher;
  readonly #handler: Pusher;
  readonly #sourceAndLine = this.machine.constant('Sl');
  #work: () => void = () => {};
  /** The name of the innermost function of ours that is running. */
  #running = '';
  #depth = 0;
  #errorLines: ScriptLine[] = [];
  readonly #onError: Native = () => this.#noteError();

  constructor(machine: Machine) {
    super(machine);
    const { api } = this;
    this.heap = new Heap(machine);
    this.#debug = api.malloc(DEBUG.size);
    this.#dispatcher = machine.addFunction((state) => this.#dispatch(state));
    this.state = api.lua_newstate(this.heap.allocator, 0);
    this.heap.measureThread(this.popped(api.lua_newthread(this.state)));
    api.luaL_openlibs(this.state);
    this.handles = new Handles(this);
    this.#trampoline = this.keep(this.native('', () => this.#work()));
    this.#handler = this.keep(this.native('', this.#onError));
    // Lua calls no handler when memory runs out.
    machine.onUnwind = () => this.heap.exhausted && (this.#errorLines = this.lines());
  }

  /** What the function of ours that is running is called in Lua. */
  get running(): string {
    return this.#running;
  }

  native(name: string, code: Native): Pusher {
    const id = this.#natives.push({ name, code }) - 1;
    return () => {
      this.api.lua_pushlightuserdata(this.state, id);
      this.api.lua_pushcclosure(this.state, this.#dispatcher, 1);
    };
  }

  /** Binds globals, or fields of a global table, or with `'native'` what only our own Lua sees. */
  define(natives: Record<string, Native>, table?: string): void {
    const { api, state } = this;
    api.lua_rawgeti(state, REGISTRY, GLOBALS);
    if (table)
      api.luaL_getsubtable(state, table === PRIVATE ? REGISTRY : -1, this.machine.constant(table));
    for (const [name, code] of Object.entries(natives))
      this.setField(-2, name, this.native(name, code));
    this.pop(table ? 2 : 1);
  }

  /** Holds a value for the rest of the run. */
  keep(value: Value): Pusher {
    this.push(value);
    const reference = BigInt(this.api.luaL_ref(this.state, REGISTRY));
    return () => void this.api.lua_rawgeti(this.state, REGISTRY, reference);
  }

  /** Calls a function, and leaves its results on the stack. Only for use under {@link protect}. */
  call(callee: Pusher, args: readonly Value[] = [], results = 0): void {
    callee();
    for (const value of args) this.push(value);
    this.api.lua_callk(this.state, args.length, results, 0, 0);
  }

  /** Runs a file of our own Lua, whose argument is the table of private functions. */
  runOwn(name: string, source: string): void {
    const { api, machine, state } = this;
    const [text, size] = machine.allocate(source);
    const failed = api.luaL_loadbufferx(state, text, size, machine.constant(OWN_SOURCE + name), 0);
    api.free(text);
    if (failed) api.lua_error(state);
    this.field(REGISTRY, PRIVATE);
    api.lua_callk(state, 1, 0, 0, 0);
  }

  /** The way into Lua from outside. Whatever goes wrong there is thrown as a {@link LuaError}. */
  protect(work: () => void): void {
    const base = this.top;
    this.#work = work;
    this.#handler();
    this.#trampoline();
    const status = this.api.lua_pcallk(this.state, 0, 0, base + 1, 0, 0);
    const message = status ? this.string(-1) : '';
    this.api.lua_settop(this.state, base);
    if (!status) return;
    const limit = status === OUT_OF_MEMORY ? `: a game can use ${MAX_MEGABYTES} MB` : '';
    throw new LuaError(message + limit, this.#errorLines);
  }

  /** The lines of files that the running coroutine is at, innermost first. It allocates nothing in Lua. */
  lines(): ScriptLine[] {
    const lines: ScriptLine[] = [];
    for (let level = 0, place; level < MAX_LEVELS && (place = this.#placeAt(level)); level++) {
      if (place.source.startsWith('@'))
        lines.push({ file: place.source.slice(1), line: place.line });
    }
    return lines;
  }

  #dispatch(state: number): number {
    const { name, code } = this.#natives[this.api.lua_touserdata(state, FIRST_UPVALUE)];
    const outerState = this.state;
    const outerName = this.#running;
    this.state = state;
    this.#running = name;
    try {
      // The handler must run at any depth, or the overflow would be lost in an error of its own.
      if (++this.#depth > MAX_DEPTH && code !== this.#onError)
        throw new RangeError('stack overflow');
      const result = code();
      if (result === undefined) return 0;
      if (!(result instanceof Results)) return (this.push(result ?? undefined), 1);
      for (const value of result.values) this.push(value);
      return result.values.length;
    } catch (thrown) {
      if (thrown === UNWINDING || this.machine.broken) throw thrown;
      // Left as an exception it would pass by every `pcall`.
      this.api.luaL_where(state, this.#callerLevel());
      this.push(inLuaTerms(name, (thrown as Error).message));
      this.api.lua_concat(state, 2);
      return this.api.lua_error(state);
    } finally {
      this.#depth--;
      this.state = outerState;
      this.#running = outerName;
    }
  }

  /** The script is to blame, and not our own Lua that it called. */
  #callerLevel(): number {
    let level = 1;
    while (this.#placeAt(level)?.source.startsWith(OWN_SOURCE)) level++;
    return level;
  }

  #placeAt(level: number): { source: string; line: number } | undefined {
    const { api, machine, state } = this;
    if (!api.lua_getstack(state, level, this.#debug)) return undefined;
    api.lua_getinfo(state, this.#sourceAndLine, this.#debug);
    const source = machine.text(machine.word(this.#debug + DEBUG.source));
    return { source, line: machine.word(this.#debug + DEBUG.line) };
  }

  #noteError(): string {
    this.#errorLines = this.lines();
    const hasMessage = this.type(1) === Type.Table && this.field(1, 'message') === Type.String;
    return this.shown(hasMessage ? -1 : 1);
  }
}

/** The engine's errors begin with the name that TypeScript has for the call. */
function inLuaTerms(name: string, message: string): string {
  const reason = message
    .replace(/^[\w.]+: /, '')
    .replace(/but is undefined$/, 'but is nil')
    .replace(/but is an (array|object)$/, 'but is a table')
    .replace(/but is Symbol\((.*)\)$/, 'but is $1');
  return name ? `${name}: ${reason}` : reason;
}
