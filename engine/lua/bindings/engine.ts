import { checkAtLeast } from '../../core/check';
import { an } from '../../core/current';
import { TICK_SECONDS, TICKS_PER_FRAME, TICKS_PER_SECOND } from '../../core/time';
import type { Screen } from '../../graphics/frame';
import type { Filter } from '../../graphics/resources';
import { ENGINE_MODULES } from '../modules';
import { results, type Lua } from '../vm/lua';
import type { Value } from '../vm/stack';

interface Config extends Pick<Screen, 'width' | 'height' | 'filter'> {
  scale: number;
}

/** Start-up and time. There is no window, so a script is told of the one that it asked for. */
export function bindEngine(lua: Lua): void {
  const { seed } = an.random;
  let scale = 3;
  let timeScale = 1;
  const whole = (value: number): Value => (Number.isInteger(value) ? BigInt(value) : value);
  const figures: Record<string, () => Value> = {
    time: () => an.time,
    frame_num: () => BigInt(Math.floor(an.tick / TICKS_PER_FRAME)),
    step_num: () => BigInt(an.tick),
    unscaled_dt: () => TICK_SECONDS,
    width: () => BigInt(an.width),
    height: () => BigInt(an.height),
    window_width: () => whole(an.width * scale),
    window_height: () => whole(an.height * scale),
    scale: () => whole(scale),
    fullscreen: () => false,
    fps: () => BigInt(TICKS_PER_SECOND / TICKS_PER_FRAME),
    // The renderer's own count must not reach a run.
    draw_calls: () => BigInt(an.graphics.compositor.layers.length),
  };

  const readers = Object.entries(figures);

  function sync(): void {
    for (const [name, read] of readers) lua.setGlobal(name, read());
  }

  for (const [name, read] of readers) lua.define({ [`engine_get_${name}`]: read });
  lua.setGlobal('time_scale', 1n);
  lua.define({
    sync_engine_globals: sync,
    engine_get_dt: () => TICK_SECONDS * timeScale,
    engine_get_window_size: () => results(figures.window_width(), figures.window_height()),
    set_time_scale() {
      checkAtLeast('scale', 'the scale', lua.number(1), 0);
      timeScale = lua.number(1);
      an.slow(timeScale);
      lua.setGlobal('time_scale', lua.at(1));
    },
    set_filter_mode: () => an.configure({ filter: lua.string(1) as Filter }),
    get_filter_mode: () => an.graphics.screen.filter,
  });
  lua.define(
    {
      anchor() {
        const config = { ...an.graphics.screen, scale, ...lua.options<Config>(1) };
        an.configure({ width: config.width, height: config.height, filter: config.filter });
        scale = config.scale;
        sync();
      },
      engine_modules: () => ENGINE_MODULES,
      seed: () => BigInt(seed),
    },
    'native',
  );
}
