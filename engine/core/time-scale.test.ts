import { beforeEach, describe, expect, test } from 'vitest';
import { an, Collider, ease, GameObject, Timer } from '../api';
import { newGame } from '../testing/game';

let run, ticks;
const note = () => void ticks.push(an.tick);
beforeEach(() => {
  ({ run } = newGame());
  ticks = [];
});

const scales = (count) => Array.from({ length: count }, () => (run(1), an.timeScale));

/** Adds up the game time that it is given, in ticks. */
class Clock extends GameObject {
  ticks = 0;
  update(dt) {
    this.ticks += dt * 120;
  }
}

describe('slow motion', () => {
  test('eases back to exactly 1 in real time', () => {
    an.slow(0.2, 1);
    const seen = scales(121);
    expect([seen[0], seen[30], seen[60]]).toEqual([0.2, 0.25, 0.6].map((n) => expect.closeTo(n)));
    expect(seen[119]).toBeLessThan(1);
    expect([seen[120], an.time]).toEqual([1, 121 / 120]);
  });

  test('without a duration lasts until cancelled; a name replaces, and others multiply', () => {
    an.slow(0.1);
    an.slow(0.5);
    an.slow(0.5, 0, { name: 'aim' });
    expect(scales(500).at(-1)).toBe(0.25);
    an.cancelSlow();
    an.cancelSlow('never started');
    expect(scales(1)).toEqual([0.5]);
    an.cancelSlow('aim');
    expect(scales(1)).toEqual([1]);
  });

  test('never turns time back, whatever its curve', () => {
    an.slow(0, 1, { ease: ease.backIn });
    expect(Math.min(...scales(120))).toBe(0);
  });

  test("scales the script's update, objects and bodies alike", () => {
    let scriptTicks = 0;
    ({ run } = newGame(() => ({ update: (dt) => (scriptTicks += dt * 120) })));
    an.physics.setGravity(0, 0);
    an.physics.tag('ball');
    const clock = an.add(new Clock());
    clock.add(new Collider('ball', 'dynamic', { circle: 4 })).setVelocity(120, 0);
    an.slow(0.25);
    run(40);
    an.hitStop(1);
    run(40);
    for (const passed of [scriptTicks, clock.ticks, clock.x]) expect(passed).toBeCloseTo(10, 3);
  });
});

describe('hit-stop', () => {
  test('starts with the next tick for everyone, and lasts exactly its duration', () => {
    an.earlyAction(() => (an.hitStop(0.1), true));
    an.lateAction((_, dt) => void (dt === 0 && note()));
    run(30);
    expect(ticks).toEqual(Array.from({ length: 12 }, (_, i) => i + 2));
  });

  test('several overlap instead of adding up, and one of no length does nothing', () => {
    for (const duration of [0.1, 0.05, 0.1]) an.hitStop(duration);
    expect(scales(20).indexOf(1)).toBe(12);
    an.hitStop(0);
    expect(scales(1)).toEqual([1]);
  });

  test('spares a name, a tag or a class, with descendants, but only from that effect', () => {
    class Menu extends Clock {}
    const named = an.add(new Clock('hud'));
    const tagged = an.add(new Clock()).tag('hero');
    const clocks = [named, tagged.add(new Clock()), an.add(new Menu()), an.add(new Clock())];
    an.hitStop(1, { except: ['hud', 'hero', Menu] });
    an.slow(0.5, 0, { except: 'hud' });
    run(10);
    expect(clocks.map((clock) => Math.round(clock.ticks))).toEqual([10, 5, 5, 0]);
  });
});

describe('timers', () => {
  const WAITING = {
    after: (timer) => timer.after(0.1, note),
    every: (timer) => timer.every(0.1, note, { times: 3 }),
    during: (timer) => timer.during(0.1, () => {}, { after: note }),
    tween: (timer) => timer.tween(0.1, { x: 0 }, { x: 1 }, { after: note }),
    cooldown: (timer) => timer.cooldown(0.1, () => true, note, { times: 3 }),
    everyStep: (timer) => timer.everyStep(0.1, 0.2, 3, note),
    duringStep: (timer) => timer.duringStep(0.3, 0.2, 0.1, note),
  };

  function firings(schedule, disturb = () => {}) {
    ({ run } = newGame());
    ticks = [];
    schedule(an.add(new Timer('timer')));
    run(4);
    disturb();
    run(300);
    return ticks;
  }

  test.each(Object.keys(WAITING))('%s counts game time', (kind) => {
    const schedule = WAITING[kind];
    const normal = firings(schedule);
    expect(normal).not.toEqual([]);
    expect(firings(schedule, () => an.hitStop(0.5))).toEqual(normal.map((tick) => tick + 60));
    expect(firings(schedule, () => an.slow(0.25))).toEqual(normal.map((tick) => tick * 4 - 12));
    expect(firings(schedule, () => an.slow(2))).toEqual(normal.map((tick) => tick / 2 + 2));
    expect(firings(schedule, () => an.hitStop(0.5, { except: 'timer' }))).toEqual(normal);
  });

  test('even what is already due waits for time to move', () => {
    an.hitStop(0.1);
    an.timer.after(0, note);
    an.timer.every(0, note, { times: 1 });
    an.timer.cooldown(0, () => true, note, { times: 1 });
    an.timer.everyStep(0, 0, 1, note);
    an.timer.tween(0, { x: 0 }, { x: 1 }, { after: note });
    run(20);
    expect(ticks).toEqual([13, 13, 13, 13, 13]);
  });

  test('during keeps running in a hit-stop, with a dt of 0 and no progress', () => {
    const calls = [];
    an.timer.during(2 / 120, (dt, progress) => calls.push([dt * 120, progress]));
    run(1);
    an.hitStop(1 / 120);
    run(5);
    expect(calls).toEqual([
      [1, 0.5],
      [0, 0.5],
      [1, 1],
    ]);
  });

  test('watch, when and trigger need no time', () => {
    an.slow(0);
    an.timer.watch(an, 'tick', note, { times: 1 });
    an.timer.when(() => an.tick === 2, note);
    an.timer.after(1, 'bomb', note);
    run(3);
    an.timer.trigger('bomb');
    expect(ticks).toEqual([1, 2, 3]);
  });
});

test('wrong arguments are named', () => {
  expect(() => an.slow(-1)).toThrow('slow: amount must be at least 0');
  expect(() => an.slow(0.5, 1, { ease: ease.cubic })).toThrow('ease must be a function');
  expect(() => an.hitStop()).toThrow('hitStop: duration must be a finite number');
  expect(() => an.hitStop(1, { except: an })).toThrow('except must be a tag, a class');
  an.slow(0.5, 1, { ease: () => NaN });
  expect(() => run(1)).toThrow('what ease returns must be a finite number');
});
