import { checkNumber } from '../../core/check';
import { an } from '../../core/current';
import type { Shader } from '../../graphics/shader/shader';
import type { LuaCompositor } from '../layers/compositor';
import { LuaShader } from '../layers/lua-shader';
import { adaptShader } from '../layers/shader-source';
import type { Disk } from '../vm/disk';
import type { Lua, Native } from '../vm/lua';
import { pictureAt } from './images';
import { layerAt } from './layers';

const SIZES = { float: 1, int: 1, vec2: 2, vec3: 3, vec4: 4 };

export function bindShaders(lua: Lua, compositor: LuaCompositor, disk: Disk): void {
  const shader = (at: number): LuaShader => lua.handles.get(at, LuaShader, 'shader');
  const optional = (at: number): Shader | undefined =>
    lua.has(at) ? shader(at).readyFor('layers') : undefined;
  const load = (pathOrSource: string): LuaShader =>
    new LuaShader(an.library.shader(pathOrSource, {}, adaptShader));

  function setNumbers(at: number, size: number): void {
    const [target, name] = [shader(at), lua.string(at + 1)];
    const numbers = Array.from({ length: size }, (_, i) => lua.number(at + 2 + i));
    for (const number of numbers) checkNumber('set', name, number);
    target.setNumbers(name, numbers);
  }

  const setTexture = (at: number): void =>
    shader(at).setPicture(lua.string(at + 1), pictureAt(lua, at + 2));
  const setters: [type: string, set: (at: number) => void][] = Object.entries(SIZES).map(
    ([type, size]) => [type, (at) => setNumbers(at, size)],
  );
  for (const [type, set] of [...setters, ['texture', setTexture] as const]) {
    const onLayer: Native = () => {
      const layer = layerAt(lua, 1);
      set(2);
      if (shader(2) === compositor.drawShader) layer.setShader(shader(2).readyFor('shapes'));
    };
    lua.define({
      [`layer_shader_set_${type}`]: onLayer,
      [`shader_set_${type}_immediate`]: () => set(1),
    });
  }

  lua.define({
    shader_load_file: () => lua.handles.of(load(disk.nameOf(lua.string(1)))),
    shader_load_string: () => lua.handles.of(load(lua.string(1))),
    // The renderer lets go of what is no longer used.
    shader_destroy() {},
    set_draw_shader: () => void (compositor.drawShader = lua.has(1) ? shader(1) : undefined),
    layer_apply_shader: () => layerAt(lua, 1).applyShader(shader(2).readyFor('layers')),
    layer_draw_from: () => layerAt(lua, 1).drawFrom(layerAt(lua, 2), optional(3)),
    layer_draw_into() {
      const [onto, source, through] = [layerAt(lua, 1), layerAt(lua, 2), optional(3)];
      if (onto !== source) onto.clear();
      onto.drawFrom(source, through);
    },
  });
}
