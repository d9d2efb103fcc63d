import { an } from '../../core/current';
import { readout, tune, type TuneSpec } from '../../ui/tune';
import { Type } from '../vm/c-api';
import type { Disk } from '../vm/disk';
import { results, type Lua } from '../vm/lua';
import type { Pusher, Value } from '../vm/stack';

type Tuned = Record<string, number | string | boolean | object>;

/** `enter` runs a button's function, which the engine calls from outside Lua. */
export function bindPanel(lua: Lua, disk: Disk, enter: (work: () => void) => void): void {
  /** Each button's function by its name, so that declaring it again lets go of the old one. */
  const buttons = lua.keep({});
  const buttonOf =
    (name: string): Pusher =>
    () => {
      buttons();
      lua.field(-1, name);
      lua.collapse();
    };

  function specAt(at: number, name: string): TuneSpec {
    if (lua.type(at) !== Type.Function) return lua.data(at) as TuneSpec;
    buttons();
    lua.popped(lua.setField(-2, name, lua.at(at)));
    return () => enter(() => lua.call(buttonOf(name)));
  }

  function valueOf(values: Tuned, name: string): Value {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    if (typeof value === 'function' || typeof value === 'object') return buttonOf(name);
    const control = an.panel.controls.find((each) => each.name === name);
    const counts =
      control?.kind === 'slider' && Number.isInteger(control.step) && Number.isInteger(value);
    return counts ? BigInt(value!) : value;
  }

  /** The controls of the table that a metamethod was called for. */
  function tuned(): Tuned {
    lua.api.lua_getmetatable(lua.state, 1);
    return lua.popped(lua.handles.find(-1) as Tuned);
  }

  /** A table has no order, so the order in which they were written is read from the file. */
  function asWritten(specs: Record<string, TuneSpec>): Record<string, TuneSpec> {
    const declared = an.panel.controls.map(({ name }) => name);
    if (Object.keys(specs).every((name) => declared.includes(name))) return specs;
    const [call] = lua.lines();
    const lines =
      call && disk.has(call.file) ? an.readText(disk.nameOf(call.file)).split('\n') : [];
    const fromCall = [...lines.slice(call?.line - 1), ...lines].join('\n');
    const keys = [...fromCall.matchAll(/(\w+)\s*=|\[(['"])(.*?)\2\]/g)].map(
      (match) => match[1] ?? match[3],
    );
    return Object.fromEntries(
      Object.entries(specs).sort(([a], [b]) => keys.indexOf(a) - keys.indexOf(b)),
    );
  }

  const read = lua.keep(lua.native('tune', () => valueOf(tuned(), lua.string(2)) ?? null));
  const list = lua.keep(
    lua.native('tune', () => {
      const values = tuned();
      const now = Object.fromEntries(
        Object.keys(values).map((name) => [name, valueOf(values, name)]),
      );
      return results(() => lua.global('next'), now);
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
        {
          __index: read,
          __newindex: refuse,
          __pairs: list,
          handle: lua.handles.of(tune(asWritten(lua.record(1, specAt)))),
        },
      ),
    readout: () =>
      readout(lua.string(1), lua.type(2) === Type.Number ? lua.number(2) : lua.shown(2)),
  });
}
