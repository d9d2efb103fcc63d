import { ease } from '../../math/ease';
import * as scalar from '../../math/scalar';
import * as vector from '../../math/vector';
import { xy, type Lua, type Native } from '../vm/lua';
import { snakeCase } from './names';

type Formula<Result = number> = (...values: number[]) => Result;

export function bindMaths(lua: Lua): void {
  const of = <Result>(formula: Formula<Result>, count = formula.length): Result =>
    formula(
      lua.number(1),
      count > 1 ? lua.number(2) : 0,
      count > 2 ? lua.number(3) : 0,
      count > 3 ? lua.number(4) : 0,
      count > 4 ? lua.number(5) : 0,
    );
  const float =
    (formula: Formula): Native =>
    () =>
      of(formula);
  const pair =
    (formula: Formula<vector.Vec2>): Native =>
    () =>
      xy(of(formula));
  /** Integers stay integers, as they would in Lua's own arithmetic: `3` and `3.0` print differently. */
  const whole =
    (formula: Formula, ...deciding: number[]): Native =>
    () => {
      const result = of(formula);
      return Number.isInteger(result) && deciding.every((at) => lua.isInteger(at))
        ? BigInt(result)
        : result;
    };
  const easings = Object.entries(ease).map(([name, curve]) => [snakeCase(name), float(curve)]);

  lua.define(
    {
      ...Object.fromEntries(easings),
      lerp: whole(scalar.lerp, 1, 2, 3),
      lerp_angle: float(scalar.lerpAngle),
      lerp_dt: float(scalar.lerpDt),
      lerp_angle_dt: float(scalar.lerpAngleDt),
      damping: float(scalar.damping),
      clamp() {
        const [value, min] = [lua.number(1), lua.number(2)];
        const result = scalar.clamp(value, min, lua.number(3));
        return lua.at(Object.is(result, value) || result === value ? 1 : result === min ? 2 : 3);
      },
      remap: float(scalar.remap),
      loop: whole(scalar.loop, 1, 2),
      sign: whole(scalar.sign),
      snap: whole(scalar.snap, 2),
      length: float(vector.length),
      angle: float(vector.angle),
      angle_to_point: float(vector.angleToPoint),
      distance: float(vector.distance),
      reflect: float(vector.reflect),
      normalize: pair(vector.normalize),
      direction: pair(vector.direction),
      rotate: pair(vector.rotate),
      limit: pair(vector.limit),
    },
    'math',
  );
}
