import { an } from '../../core/current';
import { internal, move, viewFor } from '../../core/internal';
import { atan2 } from '../../math/portable';
import { length, type Vec2 } from '../../math/vector';
import { applyInverse, applyView, Camera } from '../../motion/camera';
import { Shake } from '../../motion/shake';
import { Type } from '../vm/c-api';
import { xy, type Lua } from '../vm/lua';
import { velocityAt } from '../physics/body';
import type { Value } from '../vm/stack';
import { layerAt } from './layers';
import { effectsOf } from './shake';

/** A tween may start from 0, or overshoot it. */
const LEAST_ZOOM = 1e-6;

/** The script's table is the truth. This is told what that says before each use. */
class ScriptedCamera extends Camera {
  /** Where it is to follow to, lead included. */
  readonly aim = { x: 0, y: 0 };
  lead = 0;
  mouse: Vec2 = { x: 0, y: 0 };
}

export function bindCamera(lua: Lua, newShake: () => Value): void {
  function camera(): ScriptedCamera {
    const found = lua.handles.get(1, ScriptedCamera, 'camera');
    for (const key of ['x', 'y', 'rotation'] as const) found[key] = lua.numberField(1, key);
    found.zoom = Math.max(LEAST_ZOOM, lua.numberField(1, 'zoom'));
    const shake = lua.withField(1, 'shake', (at) => lua.handles.find(at));
    return shake instanceof Shake ? Object.assign(found, { shake }) : found;
  }

  /** Unlike what is drawn, it is not rounded to whole pixels. */
  const toWorld = (from: Camera, { x, y }: Vec2): Vec2 =>
    applyInverse(from[viewFor]('smooth'), x, y);

  // A game that reads the pointer takes touches from the page, so the fields wait for a first reading.
  const readMouse = lua.native('mouse', () => {
    const axis = lua.data(2);
    lua.api.lua_getmetatable(lua.state, 1);
    const { mouse } = lua.handles.get(3, ScriptedCamera, 'camera');
    an.input[internal].kept.add('pointer');
    return axis === 'x' || axis === 'y' ? mouse[axis] : null;
  });

  /** Aims at what it follows, and says whether that is still there. */
  function takeAim({ aim, lead }: ScriptedCamera): boolean | undefined {
    return lua.withField(1, 'target', (target) => {
      if (lua.withField(target, '_dead', (at) => lua.boolean(at))) return false;
      const velocity = lead === 0 ? { x: 0, y: 0 } : velocityAt(lua, target);
      aim.x = lua.numberField(target, 'x') + velocity.x * lead;
      aim.y = lua.numberField(target, 'y') + velocity.y * lead;
      return true;
    });
  }

  lua.define({
    camera_new() {
      const [width, height] = [lua.number(1, an.width), lua.number(2, an.height)];
      const made = new ScriptedCamera({ width, height });
      return {
        handle: lua.handles.of(made),
        x: width / 2,
        y: height / 2,
        rotation: 0n,
        zoom: 1n,
        w: lua.has(1) ? lua.at(1) : BigInt(width),
        h: lua.has(2) ? lua.at(2) : BigInt(height),
        mouse: lua.typed({}, { __index: readMouse, handle: lua.handles.of(made) }),
        shake: newShake(),
      };
    },
    camera_follow() {
      const follower = camera();
      const follows = lua.boolean(2);
      if (follows) lua.expect(2, Type.Table);
      follower.lead = lua.number(5, follower.lead);
      follower.follow(follows ? follower.aim : undefined, {
        lerp: lua.optionalNumber(3),
        lerpTime: lua.optionalNumber(4),
      });
      lua.setField(1, 'target', follows ? lua.at(2) : undefined);
    },
    camera_set_bounds() {
      if (!lua.has(2)) return camera().setBounds();
      camera().setBounds(lua.number(2), lua.number(3), lua.number(4), lua.number(5));
    },
    camera_update() {
      const [moved, dt] = [camera(), lua.number(2)];
      const follows = takeAim(moved);
      moved.follow(follows ? moved.aim : undefined);
      if (follows === false) lua.setField(1, 'target', undefined);
      moved[move](dt);
      lua.setField(1, 'x', moved.x);
      lua.setField(1, 'y', moved.y);
      moved.mouse = toWorld(moved, an.input[internal].pointer.position);
      if (an.input[internal].kept.has('pointer')) {
        lua.withField(1, 'mouse', (mouse) => {
          lua.setField(mouse, 'x', moved.mouse.x);
          lua.setField(mouse, 'y', moved.mouse.y);
        });
      }
      moved.shake.advance(dt);
    },
    camera_attach() {
      const [from, onto] = [camera(), layerAt(lua, 2)];
      const [parallaxX, parallaxY] = [lua.number(3, 1), lua.number(4, 1)];
      const { filter = an.graphics.screen.filter } = onto[internal].options;
      const view = from[viewFor](filter);
      const [a, b, , , x, y] = view;
      const lag = (distance: number): number =>
        filter === 'rough' ? Math.round(distance) : distance;
      onto.push(x, y, atan2(b, a), length(a, b));
      onto.push(lag(from.x * (1 - parallaxX)), lag(from.y * (1 - parallaxY)));
      if (parallaxX === 1 && parallaxY === 1) an.graphics.compositor.pushedView = view;
    },
    camera_detach() {
      const from = layerAt(lua, 2);
      for (let left = Math.min(2, from[internal].depth); left > 0; left--) from.pop();
    },
    camera_to_world: () => xy(toWorld(camera(), { x: lua.number(2), y: lua.number(3) })),
    camera_to_screen: () =>
      xy(applyView(camera()[viewFor]('smooth'), lua.number(2), lua.number(3))),
    camera_get_effects: () => effectsOf(camera().shake),
  });
}
