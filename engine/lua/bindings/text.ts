import { an } from '../../core/current';
import { colors } from '../../graphics/color';
import { Font, pixelFont } from '../../graphics/font/font';
import type { Filter } from '../../graphics/resources';
import { Type } from '../vm/c-api';
import type { Disk } from '../vm/disk';
import type { Lua } from '../vm/lua';
import type { Value } from '../vm/stack';
import { colorAt } from './color';
import { layerAt } from './layers';

const PIXEL_FONT = { name: 'pixel_font', size: 8n };

export function bindText(lua: Lua, disk: Disk): void {
  const named = new Map([[PIXEL_FONT.name, pixelFont]]);

  function font(at: number): Font {
    if (lua.type(at) !== Type.String) return lua.handles.get(at, Font, 'font');
    const found = named.get(lua.string(at));
    if (!found) throw new Error(`no font is registered as '${lua.string(at)}'`);
    return found;
  }

  function load(): Font {
    const filter = lua.optionalString(4) as Filter | undefined;
    const loaded = an.font(disk.nameOf(lua.string(2)), lua.number(3), { filter });
    named.set(lua.string(1), loaded);
    return loaded;
  }

  const character = (at: number): string =>
    lua.type(at) === Type.String ? lua.string(at) : String.fromCodePoint(lua.integer(at));
  const described = (of: Font, name: string, size: Value): Value => ({
    handle: lua.handles.of(of),
    name,
    size,
    height: BigInt(of.height),
    ascent: BigInt(of.ascent),
  });

  lua.define(
    {
      font_register: () => described(load(), lua.string(1), lua.at(3)),
      pixel_font: () => described(pixelFont, PIXEL_FONT.name, PIXEL_FONT.size),
    },
    'native',
  );
  lua.define({
    font_load: () => void load(),
    font_unload: () => void named.delete(lua.string(1)),
    font_get_height: () => BigInt(font(1).height),
    font_get_ascent: () => BigInt(font(1).ascent),
    font_get_text_width: () => BigInt(font(1).textWidth(lua.string(2))),
    font_get_char_width: () => BigInt(font(1).charWidth(character(2))),
    font_get_glyph_metrics() {
      const metrics = Object.entries(font(1).glyphMetrics(character(2)));
      return Object.fromEntries(metrics.map(([name, pixels]) => [name, BigInt(pixels)]));
    },
    layer_text: () =>
      layerAt(lua, 1).text(
        lua.string(2),
        lua.number(4),
        lua.number(5),
        colorAt(lua, 6, colors.white),
        {
          font: font(3),
        },
      ),
    layer_draw_glyph() {
      const [glyph, face] = [character(2), font(3)];
      const [scaleX, scaleY] = [lua.number(7, 1), lua.number(8, 1)];
      const { width, height, bearingX, bearingY } = face.glyphMetrics(glyph);
      // It is placed by the pen on the baseline, and the engine places it by the middle of its ink.
      const x = lua.number(4) + (bearingX + width / 2) * scaleX;
      const y = lua.number(5) + (height / 2 - bearingY) * scaleY;
      const options = { font: face, rotation: lua.number(6, 0), scaleX, scaleY };
      layerAt(lua, 1).glyph(glyph, x, y, colorAt(lua, 9, colors.white), options);
    },
  });
}
