import { checkNumber } from '../../core/check';
import { an } from '../../core/current';
import { lerp } from '../../math/scalar';
import { Random } from '../../math/random';
import type { Lua } from '../vm/lua';
import type { Pusher } from '../vm/stack';

const LARGEST = 0xffff_ffff;

export function bindRandom(lua: Lua): void {
  // The original's noise is one fixed landscape, whatever the seed.
  const landscape = new Random(0);
  const source = (at: number): Random =>
    lua.has(at) ? lua.handles.get(at, Random, 'generator') : an.random;
  /** Unlike the engine's `float`, it can be 1. */
  const unit = (at: number): number => source(at).int(0, LARGEST) / LARGEST;
  /** Any number will do, and one too large for the engine is wrapped. */
  const seed = (): number => {
    checkNumber('seed', 'the seed', lua.number(1));
    const given = lua.isInteger(1)
      ? lua.api.luaL_checkinteger(lua.state, 1)
      : BigInt(Math.floor(lua.number(1)));
    return Number(given % (1n << 53n));
  };
  const places = (): number[] => [...Array(lua.length(1)).keys()];
  const item =
    (place: number): Pusher =>
    () =>
      lua.api.lua_geti(lua.state, 1, BigInt(place + 1));

  lua.define({
    random_create: () => lua.handles.of(new Random(seed())),
    random_seed: () => source(2).setSeed(seed()),
    random_get_seed: () => BigInt(source(1).seed),
    random_float_01: () => unit(1),
    random_float: () => lerp(unit(3), lua.number(1), lua.number(2)),
    random_angle: () => unit(1) * 2 * Math.PI,
    random_int: () => BigInt(source(3).int(lua.integer(1), lua.integer(2))),
    random_bool: () => source(2).bool(lua.number(1, 50) / 100),
    random_sign: () => BigInt(source(2).sign(lua.number(1, 50) / 100)),
    random_normal: () => source(3).normal(lua.number(1, 0), lua.number(2, 1)),
    random_choice: () => (lua.length(1) === 0 ? null : item(source(2).int(0, lua.length(1) - 1))),
    random_choices: () =>
      source(3)
        .choices(places(), Math.max(0, lua.integer(2)))
        .map(item),
    random_weighted: () =>
      BigInt(1 + source(2).weighted(lua.numbers(1).map((weight) => Math.max(0, weight)))),
    noise: () => landscape.noise(lua.number(1), lua.number(2, 0), lua.number(3, 0)),
  });
}
