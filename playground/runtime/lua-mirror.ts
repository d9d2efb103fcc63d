import { markReadable } from '../../engine/core/readable';
import { Body } from '../../engine/lua/physics/body';
import { GLOBALS, REGISTRY, Type } from '../../engine/lua/vm/c-api';
import type { Lua } from '../../engine/lua/vm/lua';
import type { Pusher } from '../../engine/lua/vm/stack';

const SOME_FUNCTION = Object.defineProperty(() => {}, 'name', { value: '' });

/**
 * Lua's values as JavaScript ones, for the console and the inspector. It is good until the script
 * next runs. It runs no metamethod and makes nothing in Lua, so looking never changes a run.
 */
export class LuaMirror {
  readonly #tables = new Map<number, object>();
  #globalNames: Map<number, string> | undefined;

  constructor(private readonly lua: Lua) {}

  get globals(): object {
    return this.read(this.#pushGlobals) as object;
  }

  /** What is inside a table is read when it is asked for, by pushing the table again. */
  read(push: Pusher): unknown {
    const { lua } = this;
    push();
    return lua.popped(lua.type(-1) === Type.Table ? this.#table(lua.top, push) : this.#leaf(-1));
  }

  readonly #pushGlobals = (): void =>
    void this.lua.api.lua_rawgeti(this.lua.state, REGISTRY, GLOBALS);

  #address(at: number): number {
    return this.lua.api.lua_topointer(this.lua.state, at);
  }

  #leaf(at: number): unknown {
    const { lua } = this;
    const type = lua.type(at);
    if (type === Type.Function) return SOME_FUNCTION;
    if (type <= Type.String && type !== Type.LightUserdata) return lua.data(at);
    const held = type === Type.Userdata ? lua.handles.find(at) : undefined;
    if (held instanceof Body && !held.dead) return held.collider;
    return instanceOf(type === Type.Thread ? 'coroutine' : 'handle');
  }

  #table(at: number, push: Pusher): object {
    const { lua } = this;
    const known = this.#tables.get(this.#address(at));
    if (known) return known;
    const fields: [key: string | number, PropertyDescriptor][] = [];
    lua.entries(at, (key, value) => {
      const name = this.#keyName(key);
      if (lua.type(value) !== Type.Table)
        return void fields.push([name, { value: this.#leaf(value) }]);
      const pushInner = this.#pusherOf(
        push,
        lua.isInteger(key) ? name : undefined,
        this.#address(value),
      );
      fields.push([name, { get: markReadable(() => this.read(pushInner)) }]);
    });
    fields.sort(([a], [b]) => (String(a) < String(b) ? -1 : 1));
    // Even a list is no array, since that would count from 0.
    const table = instanceOf(this.#className(at) ?? 'Object');
    for (const [key, field] of fields)
      Object.defineProperty(table, key, { ...field, enumerable: true, configurable: true });
    this.#tables.set(this.#address(at), table);
    return table;
  }

  #keyName(at: number): string | number {
    const { lua } = this;
    if (lua.type(at) === Type.Number) return lua.number(at);
    if (lua.type(at) === Type.String) return lua.string(at);
    return lua.type(at) === Type.Boolean
      ? `[${lua.boolean(at)}]`
      : `[${lua.describe(at)} at ${this.#address(at).toString(16)}]`;
  }

  /** Looking up a string would have to make one, so all but a list's items are found by their address. */
  #pusherOf(pushOuter: Pusher, index: string | number | undefined, address: number): Pusher {
    const { lua } = this;
    const { api } = lua;
    return () => {
      pushOuter();
      if (index !== undefined) api.lua_rawgeti(lua.state, -1, BigInt(index));
      else {
        lua.push(undefined);
        while (api.lua_next(lua.state, -2) && this.#address(-1) !== address) lua.pop();
        lua.collapse();
      }
      lua.collapse();
    };
  }

  /** The global that holds its metatable, as one holds each class. */
  #className(at: number): string | undefined {
    const { lua } = this;
    if (!lua.api.lua_getmetatable(lua.state, at)) return undefined;
    const metatable = lua.popped(this.#address(-1));
    if (!this.#globalNames) {
      const names = (this.#globalNames = new Map<number, string>());
      this.#pushGlobals();
      lua.entries(lua.top, (key, value) => {
        if (lua.type(key) === Type.String && lua.type(value) === Type.Table)
          names.set(this.#address(value), lua.string(key));
      });
      lua.pop();
    }
    return this.#globalNames.get(metatable);
  }
}

function instanceOf(name: string): object {
  return Object.create({ constructor: { name } }) as object;
}
