import fc from 'fast-check';
import { expect, test } from 'vitest';
import { an } from '../api';
import { newGame } from '../testing/game';

/** A timer as the manual describes it: a plain list, counting whole quarters of a tick. */
class ModelTimer {
  entries = [];
  tick = 0;

  schedule(kind, delay, name, callback, { times, after }) {
    const entry = { kind, delay, name, callback, times, after };
    Object.assign(entry, { waited: 0, multiplier: 1, born: this.tick, live: true });
    const old = this.find(name);
    if (old) this.entries[this.entries.indexOf(old)] = entry;
    else this.entries.push(entry);
    if (old) old.live = false;
  }

  find(name) {
    return this.entries.find((entry) => entry.live && name !== undefined && entry.name === name);
  }

  cancel(name) {
    Object.assign(this.find(name) ?? {}, { live: false });
  }

  setMultiplier(name, multiplier) {
    Object.assign(this.find(name) ?? {}, { multiplier });
  }

  timeLeft(name) {
    const entry = this.find(name);
    return entry && Math.max(0, entry.delay * entry.multiplier - entry.waited);
  }

  trigger(name) {
    const entry = this.find(name);
    if (!entry || entry.kind === 'during') return;
    entry.waited = 0;
    entry.live = entry.kind === 'every';
    entry.callback();
  }

  step(dt) {
    this.tick++;
    for (const entry of this.entries) {
      if (!entry.live || entry.born === this.tick) continue;
      entry.waited += dt;
      const surplus = entry.waited - entry.delay * entry.multiplier;
      const due = dt > 0 && surplus >= 0;
      if (!due && entry.kind !== 'during') continue;
      if (entry.kind === 'every') entry.waited = Math.min(surplus, dt);
      if (entry.kind === 'after') entry.live = false;
      entry.callback();
      const ends = entry.kind === 'every' ? --entry.times === 0 : due;
      if (!ends || !entry.live) continue;
      entry.live = false;
      entry.after();
    }
  }
}

/** `an.timer`, behind the model's methods. */
function realTimer() {
  const { run } = newGame();
  const { timer } = an;
  return {
    schedule(kind, delay, name, callback, { times, after }) {
      const options = { after: [], every: [{ times, after }], during: [{ after }] }[kind];
      timer[kind](delay / 480, ...(name ? [name] : []), callback, ...options);
    },
    cancel: (name) => timer.cancel(name),
    trigger: (name) => timer.trigger(name),
    setMultiplier: (name, multiplier) => timer.setMultiplier(name, multiplier),
    timeLeft: (name) => timer.getTimeLeft(name) && Math.round(timer.getTimeLeft(name) * 480),
    step: (dt) => (an.slow(dt / 4), run(1)),
  };
}

const NAMES = ['a', 'b', 'c'];

/** Each callback carries out the next of `reactions`, so any order can come from inside any entry. */
function play(timer, ticks, reactions) {
  const log = [];
  const waiting = [...reactions];
  let count = 0;
  function obey(order) {
    if (!order) return;
    if (order.call) return timer[order.call](order.name, order.multiplier);
    const id = count++;
    const react = (event) => () => {
      log.push(`${event} ${id}`);
      obey(waiting.shift());
    };
    const options = { times: order.times, after: react('end') };
    timer.schedule(order.kind, order.delay, order.name, react('fire'), options);
  }
  for (const { orders, dt } of ticks) {
    orders.forEach(obey);
    timer.step(dt);
    log.push(NAMES.map((name) => timer.timeLeft(name)).join());
  }
  return log;
}

test('any mix of scheduling, replacing, cancelling and triggering goes as in a simple model', () => {
  const schedule = fc.record({
    kind: fc.constantFrom('after', 'every', 'during'),
    delay: fc.nat(20),
    name: fc.constantFrom(...NAMES, undefined),
    times: fc.constantFrom(1, 2, 3, undefined),
  });
  const call = fc.record({
    call: fc.constantFrom('cancel', 'trigger', 'setMultiplier'),
    name: fc.constantFrom(...NAMES),
    multiplier: fc.nat(3),
  });
  const order = fc.oneof(schedule, call);
  const tick = fc.record({
    orders: fc.array(order, { maxLength: 2 }),
    dt: fc.constantFrom(4, 4, 4, 0, 1, 8),
  });
  const long = { maxLength: 60, size: 'max' } as const;
  fc.assert(
    fc.property(fc.array(tick, long), fc.array(fc.option(order), long), (ticks, reactions) => {
      expect(play(realTimer(), ticks, reactions)).toEqual(play(new ModelTimer(), ticks, reactions));
    }),
  );
});
