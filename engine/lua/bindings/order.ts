import { Type } from '../vm/c-api';
import type { Lua } from '../vm/lua';

/** What `order.lua` sorts a key by, if it is no number or string. No two keys get the same. */
export function bindOrder(lua: Lua): void {
  const { api } = lua;

  function age_of(): number {
    const type = lua.type(1);
    if (type === Type.Boolean) return lua.boolean(1) ? -1 : -2;
    const address = api.lua_topointer(lua.state, 1);
    // A function of Lua's own library is no object, and an open file has no stamp.
    const isBuiltIn = type === Type.Function && address < api.__indirect_function_table.length;
    const byAddress = -1 / (2 + address);
    if (isBuiltIn || type === Type.LightUserdata) return byAddress;
    if (type === Type.Userdata) return lua.handles.stampOf(address) ?? byAddress;
    return lua.heap.stampOf(type, address);
  }

  lua.define({ age_of }, 'native');
}
