import { checkNumber } from '../../core/check';
import { Animation, type AnimationMode } from '../../graphics/animation';
import { Spritesheet } from '../../graphics/spritesheet';
import { Type } from '../vm/c-api';
import type { Lua, Native } from '../vm/lua';

/** An animation's table is the first argument of every call that can run its actions. */
export function bindAnimation(lua: Lua): void {
  const { api } = lua;
  let muted = false;

  function publish(animation: Animation): void {
    lua.setField(1, 'frame', BigInt(animation.step + 1));
    lua.setField(1, 'playing', animation.playing);
    lua.setField(1, 'dead', animation.finished);
  }

  const act =
    (number: number) =>
    (animation: Animation): void => {
      if (muted) return;
      publish(animation);
      lua.withField(1, 'actions', (actions) => {
        if (api.lua_geti(lua.state, actions, BigInt(number)))
          lua.call(lua.at(actions + 1), [lua.at(1)]);
        lua.pop();
      });
      takeChanges(animation);
    };

  /** Scripts may write the fields as well as read them. */
  function takeChanges(animation: Animation): void {
    const step = Math.floor(lua.numberField(1, 'frame')) - 1;
    const playing = lua.withField(1, 'playing', (at) => lua.boolean(at)) ?? false;
    muted = true;
    if (step !== animation.step && Number.isFinite(step)) animation.setStep(step);
    muted = false;
    if (playing && !animation.playing) animation.play();
    if (!playing) animation.stop();
  }

  const change =
    (work: (animation: Animation) => void): Native =>
    () => {
      lua.expect(1, Type.Table);
      const animation = lua.handles.get(1, Animation, 'animation');
      takeChanges(animation);
      work(animation);
      publish(animation);
    };

  /** Pushes the sheet that the first argument is or names. */
  function pushSheet(): Spritesheet {
    if (lua.type(1) === Type.String) {
      lua.global('spritesheets');
      lua.push(lua.at(1));
      if (!api.lua_gettable(lua.state, -2))
        throw new Error(`no spritesheet is registered as '${lua.string(1)}'`);
      lua.collapse();
    } else lua.push(lua.at(1));
    const sheet = lua.handles.find(-1);
    return sheet instanceof Spritesheet ? sheet : lua.reject(1, 'spritesheet');
  }

  function delays(frames: number): number | number[] {
    if (lua.type(2) !== Type.Table) return lua.number(2, 0.1);
    const delayOf = (frame: number, fallback: number): number =>
      lua.popped(
        api.lua_geti(lua.state, 2, BigInt(frame)) ? lua.topNumber(-1, 'each delay') : fallback,
      );
    return Array.from({ length: frames }, (_, step) => delayOf(step + 1, delayOf(1, 0.1)));
  }

  lua.define({
    animation_new() {
      api.lua_settop(lua.state, 4);
      if (lua.has(4)) lua.expect(4, Type.Table);
      const sheet = pushSheet();
      const mode = (lua.optionalString(3) ?? 'loop') as AnimationMode;
      const onStep = Array.from({ length: sheet.frames }, (_, step) => act(step + 1));
      const animation = new Animation(sheet, {
        delay: delays(sheet.frames),
        mode,
        onStep,
        onEnd: act(0),
      });
      lua.push({
        handle: lua.handles.of(animation),
        spritesheet: lua.at(5),
        actions: lua.has(4) ? lua.at(4) : {},
      });
      api.lua_copy(lua.state, -1, 1);
      animation.setStep(0);
      return lua.at(1);
    },
    animation_update: change((animation) => {
      // An endless time would never be used up.
      checkNumber('update', 'dt', lua.number(2));
      animation.earlyUpdate(lua.number(2));
    }),
    animation_play: change((animation) => animation.play()),
    animation_stop: change((animation) => animation.stop()),
    animation_reset: change((animation) => animation.reset()),
    animation_set_frame: change((animation) => animation.setStep(Math.floor(lua.number(2)) - 1)),
  });
}
