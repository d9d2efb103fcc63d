import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { an, ease, GameObject, Timer } from '../api';
import { newGame } from '../testing/game';

let run, ticks;
const note = () => void ticks.push(an.tick);
beforeEach(() => {
  ({ run } = newGame());
  ticks = [];
});

test('after and every land on exact ticks, for an hour', () => {
  let last;
  an.timer.after(3600, note);
  an.timer.every(0.1, () => (last = an.tick));
  run(432_005);
  expect([ticks, last]).toEqual([[432_000], 432_000]);
});

test('every carries its surplus, whatever the delay', () => {
  fc.assert(
    fc.property(fc.integer({ min: 9, max: 700 }), (milliseconds) => {
      const { run } = newGame();
      ticks = [];
      an.timer.every(milliseconds / 1000, note, { times: 5, after: note });
      run(500);
      const due = [1, 2, 3, 4, 5, 5].map((count) => Math.ceil((count * milliseconds * 120) / 1000));
      expect(ticks).toEqual(due);
    }),
  );
});

test('a delay is the same from whichever part of a tick it is scheduled', () => {
  ({ run } = newGame(() => ({ update: () => an.tick === 1 && an.timer.after(0.5, note) })));
  an.lateAction(() => (an.timer.after(0.5, note), true));
  run(70);
  expect(ticks).toEqual([61, 61]);
});

test('during(0.5) runs 60 times and ends on a progress of 1', () => {
  const progress = [];
  an.timer.during(0.5, (_dt, value) => progress.push(value), { after: note });
  run(100);
  expect([progress.length, progress.at(-1), ticks]).toEqual([60, 1, [60]]);
});

test('a tween follows its easing and ends exactly on its values', () => {
  const target = { x: 0.1, y: 5 };
  an.timer.tween(1, target, { x: 0.3, y: 105 }, { ease: ease.quadIn });
  run(60);
  expect(target.y).toBeCloseTo(30);
  run(60);
  expect(target).toEqual({ x: 0.3, y: 105 });
});

test('a name replaces in the same slot, even from its own callback', () => {
  const order = [];
  const again = () => {
    order.push('a');
    an.timer.after(0.1, 'a', again);
  };
  an.timer.after(5, 'a', () => order.push('replaced'));
  an.timer.every(0.1, () => order.push('b'));
  an.timer.every(0.1, 'a', again, { times: 1, after: () => order.push('ended') });
  run(12);
  expect(order).toEqual(['a', 'b']);
  run(24);
  expect(order.filter((name) => name === 'a')).toHaveLength(3);
  expect(order).toHaveLength(6);
});

test('cancelling from a callback skips nothing and repeats nothing', () => {
  const order = [];
  for (const name of ['a', 'b', 'c', 'd']) {
    const callback = () => {
      order.push(name);
      if (name === 'b') ['a', 'b', 'c'].forEach((each) => an.timer.cancel(each));
    };
    an.timer.every(0.1, name, callback, { after: note });
  }
  run(24);
  expect([order.join(''), ticks]).toEqual(['abdd', []]);
});

test('watch gives the new and old value, and when fires on each turn to true', () => {
  const hero = { health: 3 };
  const changes = [];
  an.timer.watch(hero, 'health', (value, previous) => changes.push([value, previous]));
  an.timer.when(() => hero.health > 2, note);
  for (const health of [3, 2, 2, 5]) {
    hero.health = health;
    run(1);
  }
  expect(changes).toEqual([
    [2, 3],
    [5, 2],
  ]);
  expect(ticks).toEqual([1, 4]);
});

test.each([
  [{}, [100, 160, 220]],
  [{ restart: true }, [160, 220]],
])('cooldown with %o', (options, expected) => {
  an.timer.cooldown(0.5, () => an.tick >= 100, note, options);
  run(230);
  expect(ticks).toEqual(expected);
});

test('step timers go from their first wait to their last', () => {
  an.timer.everyStep(0.1, 0.3, 3, note);
  an.timer.everyStep(1, 2, 1, note);
  run(400);
  expect(ticks).toEqual([12, 36, 72, 120]);
  ticks = [];
  an.timer.duringStep(0.6, 0.3, 0.1, note);
  run(400);
  expect(ticks).toEqual([436, 460, 472]);
});

test('a range is drawn afresh for each wait', () => {
  an.timer.every([0.5, 1], note, { times: 20 });
  run(2400);
  const gaps = ticks.map((tick, i) => tick - (ticks[i - 1] ?? 0));
  expect(gaps.filter((gap) => gap >= 59 && gap <= 121)).toHaveLength(20);
  expect(new Set(gaps).size).toBeGreaterThan(5);
});

test('trigger fires now, restarts the wait and does not count', () => {
  an.timer.every(1, 'shot', note, { times: 1 });
  an.timer.after(1, 'bomb', note);
  run(30);
  an.timer.trigger('shot');
  an.timer.trigger('bomb');
  run(400);
  expect(ticks).toEqual([30, 30, 150]);
});

test('a multiplier of 2 is slower, and shows in the time left', () => {
  an.timer.every(0.5, 'shot', note);
  an.timer.setMultiplier('shot', 2);
  run(30);
  expect(an.timer.getTimeLeft('shot')).toBeCloseTo(0.75);
  expect(an.timer.getTimeLeft('other')).toBeUndefined();
  run(210);
  expect(ticks).toEqual([120, 240]);
});

test("a timer stops the moment its parent dies, and an.timer outlives all of an's children", () => {
  const owner = an.add(new GameObject());
  const timer = owner.add(new Timer());
  timer.after(0.1, () => an.all().forEach((object) => object.kill()));
  timer.after(0.1, note);
  an.timer.after(0.2, note);
  run(30);
  expect(ticks).toEqual([24]);
});

test('wrong arguments are named', () => {
  expect(() => an.timer.cancel(an.timer.every(1, note))).toThrow('name must be a string');
  expect(() => an.timer.tween(1, Object.freeze({ x: 0 }), { x: 1 })).toThrow('read-only');
  expect(() => an.timer.after(NaN, note)).toThrow('after: delay must be a finite number');
  expect(() => an.timer.every(1, note, 3)).toThrow('options must be an object with any of times');
  expect(() => an.timer.every(1, note, { time: 3 })).toThrow("unknown option 'time'");
  expect(() => an.timer.tween(1, {}, { x: 1 })).toThrow('target.x must be a finite number');
  expect(() => an.timer.tween(1, { x: 0 }, { x: 1 }, { ease: ease.cubic })).toThrow('ease must be');
});
