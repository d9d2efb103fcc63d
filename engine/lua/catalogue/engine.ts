import type { LuaEntry, LuaSubject } from './entry';

/** Each value that the engine keeps: its global, what it is, and the TypeScript for it. */
const VALUES: [name: string, meaning: string, ts?: string][] = [
  ['time', 'the seconds of game time since the start', 'Engine.time'],
  ['frame_num', 'how many frames have been drawn'],
  ['step_num', 'how many ticks have run', 'Engine.tick'],
  ['unscaled_dt', 'the seconds in a tick, whatever the time scale'],
  ['width', "the game's width in pixels", 'Engine.width'],
  ['height', "the game's height in pixels", 'Engine.height'],
  ['window_width', "the width that the game's window would have on a desktop"],
  ['window_height', "the height that the game's window would have on a desktop"],
  ['scale', 'the `scale` that the game started with, or 3'],
  ['fullscreen', 'whether the game fills the screen, which here is always false'],
  ['fps', 'the frames in a second of game time, which is always 60'],
  ['draw_calls', 'a stand-in for the count of draw calls, which is the number of layers'],
];

const values = VALUES.flatMap(([name, meaning, ts]): LuaEntry[] => [
  { usage: name, doc: `Holds ${meaning}, as of the last \`sync_engine_globals\`.`, ts },
  { usage: `engine_get_${name}()`, returns: name, doc: `Gives ${meaning}.` },
]);

export const engine: LuaSubject = {
  slug: 'engine',
  title: 'Engine and entities',
  entries: [
    {
      usage: 'class()',
      returns: 'class',
      doc: 'Makes a class. Call the class to get an instance, and the arguments go to its `new` method, if it has one. Classes do not inherit.',
    },
    {
      usage: 'make_entity(object)',
      returns: 'object',
      doc: 'Gives a table an `id` that nothing else will have, and lists it in `entities`. It also gets a `kill` method, unless it has its own.',
      ts: 'GameObject.add',
    },
    { usage: 'entities', doc: 'Every entity by its `id`, until it is destroyed.' },
    {
      usage: 'entity:kill()',
      doc: 'Marks the entity `_dying`, to be destroyed by the next `process_destroy_queue`. Killing it again changes nothing.',
      ts: 'GameObject.kill',
    },
    {
      usage: 'entity_kill(entity)',
      doc: 'What `entity:kill()` does, for an entity with a `kill` method of its own to call.',
      ts: 'GameObject.kill',
    },
    {
      usage: 'process_destroy_queue()',
      doc: 'Destroys the killed entities, and any that they kill in turn. Each has its `destroy` method called, leaves `entities`, and is marked `_dead`. Call it at the end of `update`.',
    },
    {
      usage: "collection_update(list, dt, method='update')",
      doc: 'Goes through a list from last to first, dropping the `_dead` items and calling a method on the others with `dt`.',
    },
    {
      usage: 'tune(controls)',
      returns: 'values',
      doc: 'Puts controls beside the canvas, and gives a read-only table that always holds their values. Each is a slider `{value, min, max, step}`, whose step is optional, a list of strings, a boolean, or a function for a button.',
      ts: 'tune',
    },
    { usage: 'readout(label, value)', doc: 'Shows a live value beside the canvas.', ts: 'readout' },
    {
      usage: 'set_time_scale(scale)',
      doc: 'Slows or speeds up physics and `engine_get_dt`. The `dt` that `update` is given stays the same.',
      ts: 'Engine.slow',
    },
    {
      usage: 'time_scale',
      doc: 'The last value given to `set_time_scale`, or 1.',
      ts: 'Engine.timeScale',
    },
    {
      usage: 'engine_get_dt()',
      returns: 'seconds',
      doc: 'Gives the length of a tick, multiplied by the time scale.',
    },
    {
      usage: 'sync_engine_globals()',
      doc: 'Brings globals such as `time` and `frame_num` up to date. Call it at the start of `update`, or they keep their first values.',
    },
    ...values,
    {
      usage: 'engine_get_window_size()',
      returns: 'width, height',
      doc: 'Gives `window_width` and `window_height` together.',
    },
    {
      usage: 'engine_quit()',
      doc: 'Ends the game. Its last picture stays, its sound stops, and `update` and `draw` are called no more.',
    },
  ],
};
