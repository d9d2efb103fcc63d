import { an } from '../../core/current';
import { Random } from '../../math/random';
import { Shake, type ShakeAmounts } from '../../motion/shake';
import type { SpringTuning } from '../../motion/spring';
import type { Lua } from '../vm/lua';
import type { Value } from '../vm/stack';

/** Makes shakes, each with a stream of its own, so that no two move alike. */
export function shakeMaker(lua: Lua): () => Value {
  const seeds = new Random(an.random.seed);
  return () => ({ handle: lua.handles.of(new Shake(seeds.int(0, 0xffff_ffff))) });
}

/** The summed offsets, as a table. */
export function effectsOf(shake: Shake): Value {
  return { ...shake.getEffects() };
}

export function bindShake(lua: Lua, newShake: () => Value): void {
  const shake = (): Shake => lua.handles.get(1, Shake, 'shake');
  const amounts = (at: number): Partial<ShakeAmounts> => lua.options(at);
  const wave = (): [number, number, number, number] => [
    lua.number(2),
    lua.number(3),
    lua.number(4),
    lua.number(5),
  ];

  lua.define({
    shake_new: newShake,
    shake_update: () => shake().advance(lua.number(2)),
    shake_get_effects: () => effectsOf(shake()),
    shake_trauma: () => shake().trauma(lua.number(2), lua.number(3, 0.5), amounts(4)),
    shake_set_trauma_parameters: () => shake().setTraumaParameters(amounts(2)),
    shake_shake: () =>
      shake().random(lua.number(2), lua.number(3), { frequency: lua.optionalNumber(4) }),
    shake_push() {
      const tuning: SpringTuning = lua.has(4)
        ? { frequency: lua.number(4), bounce: lua.number(5, 0.5) }
        : {};
      shake().pushCap = lua.numberField(1, 'push_cap', Infinity);
      shake().push(lua.number(2), lua.number(3), tuning);
    },
    shake_sine: () => shake().sine(...wave()),
    shake_square: () => shake().square(...wave()),
    shake_handcam: () =>
      shake().handheld(lua.boolean(2), { ...amounts(3), frequency: lua.optionalNumber(4) }),
  });
}
