import { an } from '../../core/current';
import { internal } from '../../core/internal';
import { checkShape } from '../../graphics/graphics';
import { Layer, type BlendMode } from '../../graphics/layer';
import type { LayerOptions } from '../../graphics/layer-state';
import type { Filter } from '../../graphics/resources';
import type { LuaCompositor } from '../layers/compositor';
import { Type } from '../vm/c-api';
import type { Lua } from '../vm/lua';

export function layerAt(lua: Lua, at: number): Layer {
  return lua.handles.get(at, Layer, 'layer');
}

/** Making layers, putting them together, and their state. */
export function bindLayers(lua: Lua, compositor: LuaCompositor): void {
  const layer = (): Layer => layerAt(lua, 1);
  const side = (at: number): number | undefined =>
    lua.has(at) ? Math.floor(lua.number(at)) : undefined;

  function reshape(of: Layer, shape: LayerOptions): void {
    const state = of[internal];
    const before = state.shapeOn(an.graphics.screen);
    const { width = before.width, height = before.height, filter = before.filter } = shape;
    checkShape('layer', { width, height, filter });
    Object.assign(state.options, { width: shape.width, height: shape.height, filter });
    if (width !== before.width || height !== before.height || filter !== before.filter) of.clear();
  }

  lua.define(
    {
      layer_new() {
        const [name, { screen }] = [lua.string(1), an.graphics];
        const filter = (lua.optionalString(2) ?? screen.filter) as Filter;
        // A layer cannot be unmade, so its shape is checked first.
        checkShape('layer', {
          filter,
          width: side(3) ?? screen.width,
          height: side(4) ?? screen.height,
        });
        const made = an.layer(name);
        compositor.adopt(made[internal]);
        reshape(made, { filter, width: side(3), height: side(4) });
        const [width, height] = [made.width, made.height].map(BigInt);
        return { name: made.name, handle: lua.handles.of(made), filter, width, height };
      },
    },
    'native',
  );
  lua.define({
    layer_resize() {
      const resized = layer();
      reshape(resized, { width: Math.floor(lua.number(2)), height: Math.floor(lua.number(3)) });
      if (lua.type(1) !== Type.Table) return;
      for (const key of ['width', 'height'] as const) lua.setField(1, key, BigInt(resized[key]));
    },
    layer_render: () => layer().render({ clear: lua.boolean(2, true) }),
    layer_clear: () => layer().clear(),
    layer_reset_effects: () => layer().clear(),
    layer_draw: () => layer().draw(lua.number(2, 0), lua.number(3, 0)),
    layer_get_texture: () => lua.handles.of(layer()),
    layer_push: () =>
      layer().push(
        lua.number(2, 0),
        lua.number(3, 0),
        lua.number(4, 0),
        lua.number(5, 1),
        lua.number(6, 1),
      ),
    layer_pop() {
      const from = layer();
      // Its push may have gone with a frame that has been rendered.
      if (from[internal].depth > 0) from.pop();
    },
    layer_set_blend_mode: () =>
      layer().setBlendMode(lua.string(2).replace(/^add$/, 'additive') as BlendMode),
    layer_stencil_mask: () => layer().stencilMask(),
    layer_stencil_test: () => layer().stencilTest(),
    layer_stencil_test_inverse: () => layer().stencilTestInverse(),
    layer_stencil_off: () => layer().stencilOff(),
  });
}
