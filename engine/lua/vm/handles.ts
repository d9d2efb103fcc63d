import { Type } from './c-api';
import type { Lua } from './lua';
import type { Pusher } from './stack';

/** A class of the engine's, whose constructor need not be public. */
export type Kind<T> = { prototype: T } & (abstract new (...args: never) => T);

/** The engine's objects as Lua's userdata. Each is let go when Lua collects it. */
export class Handles {
  readonly #objects = new Map<number, object>();
  /** A handle may be collected and made anew, and must keep its place among a table's keys. */
  readonly #known = new WeakMap<object, { address: number; stamp: number }>();
  readonly #metatable: Pusher;
  /** Each handle by its address, weakly, so that an object has only one. */
  readonly #living: Pusher;

  constructor(private readonly lua: Lua) {
    const forget = (): void => void this.#objects.delete(lua.api.lua_touserdata(lua.state, 1));
    this.#metatable = lua.keep({ __name: 'handle', __gc: lua.native('', forget) });
    this.#living = lua.keep(lua.typed({}, { __mode: 'v' }));
  }

  /** A heavy object's handle is made as large, so that it counts towards collection and the limit. */
  of(object: object, bytes = 0): Pusher {
    return () => this.#push(object, bytes);
  }

  /** The object of a handle, or of a table that has one in a field. */
  find(index: number, field = 'handle'): object | undefined {
    const { lua } = this;
    if (lua.type(index) !== Type.Table) return this.#at(index);
    lua.field(index, field);
    return lua.popped(this.#at(-1));
  }

  /** The same for an argument that has to be of a class, which an error calls `name`. */
  get<T extends object>(index: number, kind: Kind<T>, name: string): T {
    const object = this.find(index);
    return object instanceof kind ? object : this.lua.reject(index, name);
  }

  stampOf(address: number): number | undefined {
    return this.#known.get(this.#objects.get(address)!)?.stamp;
  }

  #at(index: number): object | undefined {
    return this.#objects.get(this.lua.api.lua_touserdata(this.lua.state, index));
  }

  #push(object: object, bytes: number): void {
    const { lua } = this;
    const { api, state } = lua;
    const known = this.#known.get(object);
    this.#living();
    api.lua_rawgetp(state, -1, known?.address ?? 0);
    if (this.#at(-1) !== object) {
      lua.pop();
      const address = api.lua_newuserdatauv(state, bytes, 0);
      this.#objects.set(address, object);
      this.#known.set(object, { address, stamp: known?.stamp ?? lua.heap.nextStamp() });
      this.#metatable();
      api.lua_setmetatable(state, -2);
      api.lua_pushvalue(state, -1);
      api.lua_rawsetp(state, -3, address);
    }
    lua.collapse();
  }
}
