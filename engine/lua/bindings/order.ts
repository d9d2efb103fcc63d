import { Type } from '../vm/c-api';
import type { Lua } from '../vm/lua';
import type { Pusher } from '../vm/stack';

enum Rank {
  Number,
  String,
  Boolean,
  /** Lua's own functions and open files, which have no stamp. */
  Unstamped,
  Object,
}

/** What a table's key is sorted by. A string's `value` is the address of its bytes. */
interface Key {
  rank: Rank;
  value: number | bigint;
  size: number;
  /** Where it is in the unsorted list. */
  place: number;
}

/** The sorting behind `order.lua`. */
export function bindOrder(lua: Lua): void {
  const { api, machine } = lua;
  const sizeAddress = api.malloc(4);
  const functionCount = api.__indirect_function_table.length;

  function keyAt(at: number, place = 0): Key {
    const type = lua.type(at);
    if (type === Type.Number) {
      const value = api.lua_tonumberx(lua.state, at, 0);
      const isRounded = Math.abs(value) > Number.MAX_SAFE_INTEGER && lua.isInteger(at);
      return {
        rank: Rank.Number,
        value: isRounded ? api.luaL_checkinteger(lua.state, at) : value,
        size: 0,
        place,
      };
    }
    if (type === Type.String) {
      const value = api.lua_tolstring(lua.state, at, sizeAddress);
      return { rank: Rank.String, value, size: machine.word(sizeAddress), place };
    }
    if (type === Type.Boolean)
      return { rank: Rank.Boolean, value: Number(lua.boolean(at)), size: 0, place };
    const address = api.lua_topointer(lua.state, at);
    const stamp = stampOf(type, address);
    return {
      rank: stamp === undefined ? Rank.Unstamped : Rank.Object,
      value: stamp ?? address,
      size: 0,
      place,
    };
  }

  function stampOf(type: Type, address: number): number | undefined {
    if (type === Type.Userdata) return lua.handles.stampOf(address);
    return type === Type.LightUserdata || address < functionCount
      ? undefined
      : lua.heap.stampOf(type, address);
  }

  function compare(a: Key, b: Key): number {
    if (a.rank !== b.rank) return a.rank - b.rank;
    if (a.rank !== Rank.String) return a.value < b.value ? -1 : Number(a.value > b.value);
    const { view } = machine;
    for (let i = 0; i < a.size && i < b.size; i++) {
      const difference = view.getUint8(Number(a.value) + i) - view.getUint8(Number(b.value) + i);
      if (difference !== 0) return difference;
    }
    return a.size - b.size;
  }

  /** A list of a table's keys: all of them, or those that come after a second argument. */
  function keys_in_order(): Pusher {
    const { state } = lua;
    const after = lua.type(2) > Type.Nil ? keyAt(2) : undefined;
    const keys: Key[] = [];
    let sorted = true;
    api.lua_settop(state, 2);
    api.lua_createtable(state, 8, 0);
    lua.entries(1, (at) => {
      const key = keyAt(at, keys.length + 1);
      if (after && compare(key, after) <= 0) return;
      sorted &&= keys.length === 0 || compare(keys[keys.length - 1], key) < 0;
      keys.push(key);
      api.lua_pushvalue(state, at);
      api.lua_rawseti(state, 3, BigInt(key.place));
    });
    if (sorted) return lua.at(3);
    keys.sort(compare);
    api.lua_createtable(state, keys.length, 0);
    keys.forEach(({ place }, i) => {
      api.lua_rawgeti(state, 3, BigInt(place));
      api.lua_rawseti(state, 4, BigInt(i + 1));
    });
    return lua.at(4);
  }

  function first_key(): Pusher {
    let least: Key | undefined;
    api.lua_settop(lua.state, 2);
    lua.entries(1, (at) => {
      const key = keyAt(at);
      if (least && compare(least, key) < 0) return;
      least = key;
      api.lua_copy(lua.state, at, 2);
    });
    return lua.at(2);
  }

  lua.define({ keys_in_order, first_key }, 'native');
}
