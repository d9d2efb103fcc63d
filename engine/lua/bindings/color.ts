import { hsl, rgba, toHsl, toRgba, type Color } from '../../graphics/color';
import { Type } from '../vm/c-api';
import { results, type Lua } from '../vm/lua';

/** An argument that is a colour's table or a packed colour. */
export function colorAt(lua: Lua, at: number, fallback?: Color): Color {
  const type = lua.type(at);
  if (type === Type.Number) return (lua.number(at) >>> 0) as Color;
  if (type === Type.Table) {
    const [r, g, b] = [
      lua.numberField(at, 'r'),
      lua.numberField(at, 'g'),
      lua.numberField(at, 'b'),
    ];
    return rgba(r, g, b, lua.numberField(at, 'a', 255));
  }
  return fallback !== undefined && !lua.boolean(at) ? fallback : lua.reject(at, 'color');
}

export function bindColor(lua: Lua): void {
  lua.define({ color: () => BigInt(colorAt(lua, 1)) }, 'native');
  lua.define({
    rgba: () => BigInt(rgba(lua.number(1), lua.number(2), lua.number(3), lua.number(4, 255))),
    hsl_to_rgb() {
      const { r, g, b } = toRgba(hsl(lua.number(1), lua.number(2), lua.number(3)));
      return results(...[r, g, b].map(BigInt));
    },
    rgb_to_hsl() {
      const { h, s, l } = toHsl(rgba(lua.number(1), lua.number(2), lua.number(3)));
      return results(h, s, l);
    },
  });
}
