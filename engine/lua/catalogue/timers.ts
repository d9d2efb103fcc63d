import type { LuaSubject } from './entry';

export const timers: LuaSubject = {
  slug: 'timers',
  title: 'Timers',
  entries: [
    {
      usage: 'timer_new()',
      returns: 'timer',
      doc: 'Makes a timer. Nothing on it happens unless you call `timer_update`.',
      ts: 'Timer',
    },
    {
      usage: 'timer_update(timer, dt)',
      doc: 'Moves a timer on, and runs what is due in the order that it was scheduled. Whatever a callback schedules waits for the next update.',
    },
    {
      usage: 'timer_after(timer, delay, [name], action)',
      doc: 'Calls `action` once, in `delay` seconds. A delay of `{min, max}` is picked at random.',
      ts: 'Timer.after',
    },
    {
      usage: 'timer_every(timer, delay, [name], action, times?, after?)',
      doc: 'Calls `action` every `delay` seconds, but never twice in an update. With `times` it stops after that many, and calls `after`.',
      ts: 'Timer.every',
    },
    {
      usage: 'timer_during(timer, duration, [name], action, after?)',
      doc: 'Calls `action(dt, progress)` in each update for `duration` seconds. `progress` ends on exactly 1.',
      ts: 'Timer.during',
    },
    {
      usage: 'timer_tween(timer, duration, [name], target, values, easing=math.linear, after?)',
      doc: 'Moves fields of `target` from what they are now to the numbers in `values`.',
      ts: 'Timer.tween',
    },
    {
      usage: 'timer_watch(timer, target, field, [name], action, times?, after?)',
      doc: 'Calls `action(new, old)` whenever a field of `target` has changed.',
      ts: 'Timer.watch',
    },
    {
      usage: 'timer_when(timer, condition, [name], action, times?, after?)',
      doc: 'Calls `action` each time that `condition()` becomes true, and in the first update if it is true already.',
      ts: 'Timer.when',
    },
    {
      usage: 'timer_cooldown(timer, delay, condition, [name], action, times?, after?)',
      doc: 'Calls `action` each time that `condition()` has held for `delay` seconds. The wait starts over when the condition becomes true, so the first call is never at once.',
      ts: 'Timer.cooldown',
    },
    {
      usage:
        'timer_every_step(timer, first, last, times, [name], action, step=math.linear, after?)',
      doc: 'Calls `action` a number of times, with gaps that go from `first` seconds to `last` along the curve `step`.',
      ts: 'Timer.everyStep',
    },
    {
      usage:
        'timer_during_step(timer, duration, first, last, [name], action, step=math.linear, after?)',
      doc: 'Like `timer_every_step`, with as many calls as fill about `duration` seconds, and at least two.',
      ts: 'Timer.duringStep',
    },
    {
      usage: 'timer_cancel(timer, name)',
      doc: 'Removes an entry without calling its `after`.',
      ts: 'Timer.cancel',
    },
    {
      usage: 'timer_trigger(timer, name)',
      doc: "Calls an entry's action now. That uses up a `timer_after`, and starts a repeating entry's wait again without counting towards `times`. It does nothing to `timer_during` or a tween.",
      ts: 'Timer.trigger',
    },
    {
      usage: 'timer_set_multiplier(timer, name, multiplier=1)',
      doc: "Stretches an entry's delay, so 2 makes it come half as often. The two step kinds take no notice.",
      ts: 'Timer.setMultiplier',
    },
    {
      usage: 'timer_get_time_left(timer, name)',
      returns: 'seconds or nil',
      doc: 'Gives the time until an entry next fires or ends. It is `nil` if there is no such entry, or if it waits on a change and not on time.',
      ts: 'Timer.getTimeLeft',
    },
  ],
};
