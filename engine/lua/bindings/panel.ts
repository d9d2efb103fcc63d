import { an } from '../../core/current';
import { readout, tune, type TuneSpec } from '../../ui/tune';
import { Type } from '../vm/c-api';
import type { Lua } from '../vm/lua';
import type { Value } from '../vm/stack';

/** `enter` runs a button's function, which the engine calls from outside Lua. */
export function bindPanel(lua: Lua, enter: (work: () => void) => void): void {
  const buttons = new WeakMap<object, Value>();

  function specAt(at: number): TuneSpec {
    if (lua.type(at) !== Type.Function) return lua.data(at) as TuneSpec;
    const callback = lua.keep(lua.at(at));
    const push = (): void => enter(() => lua.call(callback));
    buttons.set(push, callback);
    return push;
  }

  const read = lua.keep(
    lua.native('tune', () => {
      lua.api.lua_getmetatable(lua.state, 1);
      const values = lua.handles.find(3) as Record<string, number | string | boolean | object>;
      const name = lua.string(2);
      if (!Object.hasOwn(values, name)) return null;
      const value = values[name];
      if (typeof value === 'function' || typeof value === 'object') return buttons.get(value);
      const control = an.panel.controls.find((each) => each.name === name);
      const counts =
        control?.kind === 'slider' && Number.isInteger(control.step) && Number.isInteger(value);
      return counts ? BigInt(value) : value;
    }),
  );
  const refuse = lua.keep(
    lua.native('tune', () => {
      throw new TypeError(`'${lua.string(2)}' is the reader's to set, and cannot be assigned`);
    }),
  );

  lua.define({
    tune: () =>
      lua.typed(
        {},
        { __index: read, __newindex: refuse, handle: lua.handles.of(tune(lua.record(1, specAt))) },
      ),
    readout: () =>
      readout(lua.string(1), lua.type(2) === Type.Number ? lua.number(2) : lua.shown(2)),
  });
}
