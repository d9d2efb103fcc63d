import { describe, expect, test } from 'vitest';
import { argumentCountOf, Op, opOf } from '../../graphics/commands';
import { move } from '../../input/testing/events';
import {
  failure,
  near,
  read,
  run,
  script,
  shown,
  simulation,
  start,
  step,
  testCoverage,
  testMistakes,
} from '../testing/lua';

describe('timers', () => {
  /** `say(word)` makes a callback that logs the word and the time. `pass` goes by in eighths of a second. */
  const startTimer = (code) =>
    start(`
      t, now, log = timer_new(), 0, {}
      function say(word) return function() log[#log + 1] = ('%s@%g'):format(word, now) end end
      function pass(seconds, dt)
        dt = dt or 1 / 8
        for _ = 1, seconds / dt do now = now + dt timer_update(t, dt) end
      end
      ${code}`);
  const log = () => read(`table.concat(log, ' ')`);

  test.each([
    ['timer_after(t, 0.5, NAME say"a")', 'a@0.5'],
    ['timer_every(t, 1.5, NAME say"a")', 'a@1.5 a@3'],
    ['timer_every(t, 0.5, NAME say"a", 2, say"end")', 'a@0.5 a@1 end@1'],
    ['timer_during(t, 0.25, NAME say"a", say"end")', 'a@0.125 a@0.25 end@0.25'],
    ['timer_tween(t, 0.5, NAME {x = 0}, {x = 1}, nil, say"end")', 'end@0.5'],
    ['timer_watch(t, _G, "now", NAME say"a", 2, say"end")', 'a@0.125 a@0.25 end@0.25'],
    [
      'timer_when(t, function() return now % 1 < 0.5 end, NAME say"a", 3, say"end")',
      'a@0.125 a@1 a@2 end@2',
    ],
    [
      'timer_cooldown(t, 0.5, function() return now >= 1 end, NAME say"a", 2, say"end")',
      'a@1.5 a@2 end@2',
    ],
    [
      'timer_every_step(t, 0.25, 0.75, 3, NAME say"a", nil, say"end")',
      'a@0.25 a@0.75 a@1.5 end@1.5',
    ],
    ['timer_every_step(t, 0.25, 1.25, 3, NAME say"a", math.quad_in)', 'a@0.25 a@0.75 a@2'],
    ['timer_every_step(t, 0.5, 1, 1, NAME say"a")', 'a@0.5'],
    [
      'timer_during_step(t, 1.25, 0.75, 0.25, NAME say"a", nil, say"end")',
      'a@0.75 a@1.25 a@1.5 end@1.5',
    ],
    ['timer_during_step(t, 0.1, 0.25, 0.5, NAME say"a")', 'a@0.25 a@0.75'],
  ])('%s fires on time with or without a name, and not once cancelled', (call, expected) => {
    startTimer('');
    for (const name of ['', '"name",']) {
      run('t, now, log = timer_new(), 0, {}');
      expect(read(`select('#', ${call.replace('NAME', name)})`)).toBe(0);
      run('pass(4)');
      expect(log()).toBe(expected);
    }
    run(
      `t, now, log = timer_new(), 0, {} ${call.replace('NAME', '"name",')} timer_cancel(t, 'name') pass(4)`,
    );
    expect(log()).toBe('');
  });

  test('a timer stands still unless the script updates it', () => {
    startTimer('timer_after(t, 0.01, say"a")');
    step(10);
    expect(log()).toBe('');
  });

  test('every fires at most once an update, and carries the surplus over', () => {
    startTimer('timer_every(t, 0.625, say"a") pass(2.5, 0.5)');
    expect(log()).toBe('a@1 a@1.5 a@2 a@2.5');
    startTimer('timer_every(t, 0.25, say"a") pass(1, 1) pass(0.25)');
    expect(log()).toBe('a@1 a@1.125 a@1.25');
  });

  test('all surplus is kept, and what is due fires even when no time passes', () => {
    start(`t, count = timer_new(), 0
      timer_every(t, 1, function() count = count + 1 end)
      timer_update(t, 5)
      for _ = 1, 9 do timer_update(t, 0) end`);
    expect(read('count')).toBe(5);
  });

  test('triggering a watch does not use up the change', () => {
    start(`t, o, seen = timer_new(), {v = 1}, ''
      timer_watch(t, o, 'v', 'w', function(new, old) seen = seen .. new .. old .. ' ' end)
      o.v = 2
      timer_trigger(t, 'w') timer_update(t, 1) timer_trigger(t, 'w')`);
    expect(read('seen')).toBe('21 21 22 ');
  });

  test('a cooldown starts again whenever its condition turns true', () => {
    startTimer(`
      timer_cooldown(t, 1, function() return ready end, say"a")
      ready = true pass(0.75) ready = false pass(2) ready = true pass(2.5)`);
    expect(log()).toBe('a@3.875 a@4.875');
  });

  test('a cooldown starts from nothing after each firing', () => {
    startTimer('timer_cooldown(t, 0.625, function() return true end, say"a") pass(3.5, 0.5)');
    expect(log()).toBe('a@1.5 a@2.5 a@3.5');
  });

  test('during is given dt and a progress that ends on exactly 1', () => {
    startTimer('timer_during(t, 1, function(...) log[#log + 1] = {...} end) pass(1.5, 0.375)');
    expect(read('log')).toEqual([
      [0.375, 0.375],
      [0.375, 0.75],
      [0.375, 1],
    ]);
  });

  test('a tween starts from the values that there were when it was scheduled', () => {
    startTimer(`
      ball = {x = 10, y = 0, z = 5}
      timer_tween(t, 1, ball, {x = 20})
      timer_tween(t, 1, ball, {y = 8}, function(p) return p * p end)
      ball.x = 1000
      pass(0.5)`);
    expect(read('ball')).toEqual({ x: 15, y: 2, z: 5 });
    run('pass(1)');
    expect(read('ball')).toEqual({ x: 20, y: 8, z: 5 });
  });

  test('a tween moves the items of a list, and fields that come from a class', () => {
    startTimer(`
      list, ball = {0, 0, 0}, setmetatable({}, {__index = {size = 2}})
      timer_tween(t, 1, list, {4, [3] = 8})
      timer_tween(t, 1, ball, {size = 4})
      pass(0.5)`);
    expect(read('list, ball.size')).toEqual([[2, 0, 4], 3]);
  });

  test('watch is given the new value and the old, of any type', () => {
    startTimer(`
      hero, sword = {item = 1}, setmetatable({}, {__tostring = function() return 'sword' end})
      timer_watch(t, hero, 'item', function(new, old) log[#log + 1] = tostring(old) .. '>' .. tostring(new) end)
      for _, item in ipairs({1, 2, sword, sword, false}) do hero.item = item pass(0.25) end
      hero.item = nil pass(0.25)`);
    expect(log()).toBe('1>2 2>sword sword>false false>nil');
  });

  test('entries run in order, and a name that is used again keeps its place', () => {
    startTimer(`
      timer_after(t, 1, 'first', say"old") timer_after(t, 1, say"b") timer_every(t, 1, 'first', say"a")
      pass(1)`);
    expect(log()).toBe('a@1 b@1');
  });

  test('what a callback schedules first runs in the next update, and what it cancels never', () => {
    startTimer(`
      timer_every(t, 0.5, 'self', function()
        timer_after(t, 0, say"later") timer_cancel(t, 'victim') timer_cancel(t, 'self')
      end, 1, say"end")
      timer_after(t, 0.5, 'victim', say"victim")
      pass(2)`);
    expect(log()).toBe('later@0.625');
  });

  test('a callback can schedule its own name again, and drive another timer', () => {
    startTimer(`
      local inner = timer_new()
      timer_every(inner, 1, say"inner")
      local function again() timer_update(inner, 1) timer_after(t, 1, 'again', again) end
      timer_after(t, 1, 'again', again)
      timer_after(t, 1, say"outer")
      pass(2)`);
    expect(log()).toBe('inner@1 outer@1 inner@2');
  });

  test("a callback's error reaches pcall as it was thrown, and the timer carries on", () => {
    startTimer(`timer_after(t, 1, say"a") timer_after(t, 0.25, function() error({code = 7}) end)`);
    expect(failure('pass(0.5)')).toEqual({ code: 7 });
    run('pass(1)');
    expect(log()).toBe('a@1');
  });

  test('a timer works inside a coroutine', () => {
    startTimer(
      'coroutine.wrap(function() timer_after(t, 1, say"a") coroutine.yield() end)() coroutine.wrap(pass)(1)',
    );
    expect(log()).toBe('a@1');
  });

  test.each([
    ['timer_after(t, 1, "n", say"a")', 'a@0.5'],
    ['timer_every(t, 1, "n", say"a", 1)', 'a@0.5 a@1.5'],
    ['timer_cooldown(t, 1, function() return true end, "n", say"a", 1)', 'a@0.5 a@1.5'],
    ['timer_every_step(t, 1, 1, 2, "n", say"a")', 'a@0.5 a@1.5 a@2.5'],
    ['timer_when(t, function() end, "n", say"a", 1, say"end")', 'a@0.5'],
    ['timer_watch(t, {}, "x", "n", say"a", 1, say"end")', 'a@0.5'],
    ['timer_tween(t, 1, "n", {x = 0}, {x = 1}, nil, say"end")', 'end@1'],
  ])('triggering %s after half a second gives %s', (call, expected) => {
    startTimer(`${call} pass(0.5) timer_trigger(t, 'n') timer_trigger(t, 'unknown') pass(3)`);
    expect(log()).toBe(expected);
  });

  test('a multiplier stretches the delay, except of the step kinds', () => {
    startTimer(`
      timer_every(t, 1, 'a', say"a") timer_every_step(t, 1, 1, 2, 'b', say"b")
      timer_set_multiplier(t, 'a', 2.5) timer_set_multiplier(t, 'b', 2.5)
      pass(2.5) timer_set_multiplier(t, 'a') pass(1)`);
    expect(log()).toBe('b@1 b@2 a@2.5 a@3.5');
  });

  test('the time left is nil where there is no clock', () => {
    startTimer(
      `timer_after(t, 1, 'a', say"a") timer_when(t, function() end, 'b', say"b") pass(0.25)`,
    );
    expect(shown(['a', 'b', 'c'].map((name) => `timer_get_time_left(t, '${name}')`).join())).toBe(
      '0.75 nil nil',
    );
  });

  test('a timer lets go of callbacks that have ended, been cancelled, been replaced or been refused', () => {
    startTimer(`
      weak = setmetatable({}, {__mode = 'v'})
      local function callback(name) local made = say(name) weak[name] = made return made end
      timer_after(t, 0.5, callback'ended')
      timer_every(t, 9, 'a', callback'cancelled') timer_cancel(t, 'a')
      timer_every(t, 9, 'b', callback'replaced') timer_every(t, 9, 'b', callback'waiting')
      pcall(timer_every, t, 9, callback'refused', 'twice')
      pass(1)`);
    run('collectgarbage()');
    expect(Object.keys(read('weak'))).toEqual(['waiting']);
  });

  test("the engine's timer is let go when the script's is collected", () => {
    startTimer('timer_every(t, 1, say"a")');
    const address = Number(read(`('%p'):format(t.handle)`));
    expect(script.lua.handles.stampOf(address)).toBeDefined();
    run('t = nil collectgarbage() collectgarbage()');
    expect(script.lua.handles.stampOf(address)).toBeUndefined();
  });
});

describe('shake', () => {
  const STILL = { x: 0, y: 0, rotation: 0, zoom: 0 };
  const after = (seconds) => (run(`shake_update(s, ${seconds})`), read('shake_get_effects(s)'));
  const afterStarting = (code, seconds) => (start(`s = shake_new() ${code}`), after(seconds));
  const times = (effects, factors) =>
    near(
      Object.fromEntries(
        Object.keys(STILL).map((key) => [key, effects[key] * (factors[key] ?? factors)]),
      ),
    );

  test('trauma goes by the square of what is left of it, and each call adds its own', () => {
    const ONES = '{x = 1, y = 1, rotation = 1, zoom = 1}';
    const noise = afterStarting(`shake_trauma(s, 1, 1e9, ${ONES})`, 0.25);
    expect(Object.values(noise)).toSatisfy((all) => all.every((n) => n !== 0 && Math.abs(n) <= 1));
    expect(afterStarting('shake_trauma(s, 1)', 0.25)).toEqual(
      times(noise, { x: 6, y: 6, rotation: 0.05, zoom: 0.05 }),
    );
    expect(after(0.25)).toEqual(STILL);
    expect(
      afterStarting(`shake_trauma(s, 2, 1, ${ONES}) shake_trauma(s, 1, 0.5, ${ONES})`, 0.25),
    ).toEqual(times(noise, 2.5));
    expect(
      afterStarting('shake_set_trauma_parameters(s, {x = 4, zoom = 0}) shake_trauma(s, 1)', 0.25),
    ).toEqual(times(noise, { x: 1, y: 6, rotation: 0.05, zoom: 0 }));
  });

  test('a random shake jumps at its frequency, and fades evenly', () => {
    const first = afterStarting('shake_shake(s, 10, 1, 2)', 0);
    expect(Math.max(Math.abs(first.x), Math.abs(first.y))).toSatisfy(
      (most) => most > 0 && most <= 10,
    );
    expect(after(0.25)).toEqual(times(first, 0.75));
    expect(after(0.25)).not.toEqual(times(first, 0.5));
    expect(after(0.5)).toEqual(STILL);
  });

  test('a push pulls springs of 3 Hz with half a bounce, unless it tunes them', () => {
    expect(afterStarting('shake_push(s, math.pi / 2, 8)', 0)).toEqual(near({ ...STILL, y: 8 }));
    // Half a damped period on, at a damping ratio of 0.5.
    expect(after(1 / (3 * Math.sqrt(3))).y).toBeCloseTo(-8 * Math.exp(-Math.PI / Math.sqrt(3)));
    expect(afterStarting('shake_push(s, 0, 8, 1, 1)', 0.5).x).toBeCloseTo(-8);
  });

  test('no two shakes move alike', () => {
    start(`function rattled(s) shake_shake(s, 9, 1) return shake_get_effects(s).x end`);
    const offsets = read('rattled(shake_new()), rattled(shake_new()), rattled(camera_new().shake)');
    expect(new Set(offsets).size).toBe(3);
  });

  test('push_cap limits the pushes of one update', () => {
    expect(
      afterStarting('s.push_cap = 5 shake_push(s, 0, 4) shake_push(s, 0, 4)', 0).x,
    ).toBeCloseTo(5);
    run('shake_push(s, 0, 4)');
    expect(after(0).x).toBeCloseTo(9);
  });

  test('waves run along their angle, and fade evenly', () => {
    expect(afterStarting('shake_sine(s, 0, 12, 1, 1)', 1 / 12)).toEqual(near({ ...STILL, x: 5.5 }));
    expect(afterStarting('shake_square(s, math.pi / 2, 12, 1, 1)', 1 / 12)).toEqual(
      near({ ...STILL, y: 11 }),
    );
    expect(after(2 / 3).y).toBeCloseTo(-3);
  });

  test('a handheld camera sways until it is switched off', () => {
    const noise = afterStarting(
      'shake_handcam(s, true, {x = 1, y = 1, rotation = 1, zoom = 1}, 1)',
      1,
    );
    expect(noise.x).not.toBe(0);
    expect(afterStarting('shake_handcam(s, true)', 2)).toEqual(
      times(noise, { x: 5, y: 5, rotation: 0.02, zoom: 0.02 }),
    );
    run('shake_handcam(s, false)');
    expect(after(1)).toEqual(STILL);
  });
});

describe('cameras', () => {
  /** Where the pushes that are open on the first layer put a point of the world. */
  function drawnAt(x, y) {
    step(2);
    const { values } = simulation.frame().layers[0];
    const open = [];
    for (let at = 0; opOf(values[at]) !== Op.circle; at += 1 + argumentCountOf(values[at])) {
      if (opOf(values[at]) === Op.push) open.push(values.slice(at + 1, at + 6));
      if (opOf(values[at]) === Op.pop) open.pop();
    }
    return open.reduceRight(
      ([x, y], [left, top, angle, scaleX, scaleY]) => {
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        return [
          left + x * scaleX * cos - y * scaleY * sin,
          top + x * scaleX * sin + y * scaleY * cos,
        ];
      },
      [x, y],
    );
  }

  test('a camera starts in the middle of its view', () => {
    start('c, small = camera_new(), camera_new(100, 50)');
    expect(read('c.x, c.y, c.rotation, c.zoom, small.x, small.y')).toEqual([
      240, 135, 0, 1, 50, 25,
    ]);
  });

  test('it converts points by the fields that a script has written, with shake', () => {
    start('c = camera_new() c.x, c.y, c.zoom, c.rotation = 1000, 500, 2, math.pi / 2');
    expect(read('camera_to_screen(c, 1010, 500)')).toEqual(near([240, 155]));
    expect(read('camera_to_world(c, 240, 155)')).toEqual(near([1010, 500]));
    run('c.rotation = 0 shake_push(c.shake, 0, 5)');
    expect(read('camera_get_effects(c)')).toEqual({ x: 5, y: 0, rotation: 0, zoom: 0 });
    expect(read('camera_to_world(c, 240, 135)')).toEqual(near([1005, 500]));
    run('camera_update(c, 10)');
    expect(read('camera_get_effects(c).x')).toBeCloseTo(0);
  });

  test('it covers nine tenths of the way in half a second, or what it was last told', () => {
    start(
      'c, spot = camera_new(), {x = 340, y = 135} camera_follow(c, spot) camera_update(c, 0.5)',
    );
    expect(read('c.x, c.y')).toEqual(near([330, 135]));
    run('camera_follow(c, spot, 0.5, 1) camera_follow(c, nil) camera_update(c, 1)');
    expect(read('c.x')).toBeCloseTo(330);
    run('camera_follow(c, spot) spot.y = 235 camera_update(c, 1)');
    expect(read('c.x, c.y')).toEqual(near([335, 185]));
  });

  test("it leads an entity by its collider's velocity, and drops it once it is gone", () => {
    start(`
      physics_register_tag('ball')
      c, e = camera_new(), make_entity({x = 0, y = 0})
      e.collider = collider(e, 'ball', 'dynamic', 'circle', 4)
      e.collider:set_velocity(64, -32)
      camera_follow(c, e, 1, 1, 0.5)
      camera_update(c, 1)`);
    expect(read('c.x, c.y')).toEqual(near([32, -16]));
    run('e:kill() process_destroy_queue() e.x = 900 camera_update(c, 1)');
    expect(read('c.x, c.y')).toEqual(near([32, -16]));
  });

  test('bounds keep the zoomed view inside until they are cleared', () => {
    start(
      'c = camera_new() camera_set_bounds(c, 0, 1000, 0, 600) c.x, c.y, c.zoom = -50, 900, 2 camera_update(c, 0.1)',
    );
    expect(read('c.x, c.y')).toEqual([120, 532.5]);
    run('camera_set_bounds(c, nil) c.x = -50 camera_update(c, 0.1)');
    expect(read('c.x')).toBe(-50);
  });

  test('its mouse is in the world, as of its last update', () => {
    start('c = camera_new() c.x, c.y, c.zoom = 1000, 500, 2');
    step(1, move(260, 125));
    run('camera_update(c, 0.1)');
    step(1, move(0, 0));
    expect(read('c.mouse.x, c.mouse.y')).toEqual([1010, 495]);
  });

  test.each([
    ['camera_attach(c, l)', [2 * (100 - 404) + 240, 2 * (100 - 200) + 135]],
    ['camera_attach(c, l, 0.5, 0)', [2 * (100 - 204) + 240, 2 * 100 + 135]],
    ['camera_attach(c, l) camera_detach(c, l)', [100, 100]],
    ['layer_push(l, 7, 0) camera_attach(c, l) camera_detach(c, l)', [107, 100]],
  ])('%s places what is drawn, and parallax leaves shake alone', (code, expected) => {
    start(`
      c, l = camera_new(), layer_new('game')
      c.x, c.y, c.zoom = 400, 200, 2
      shake_push(c.shake, 0, 4)
      ${code}
      layer_circle(l, 100, 100, 5, color())`);
    expect(drawnAt(100, 100)).toEqual(near(expected));
  });
});

testMistakes(() => start('t, s, c = timer_new(), shake_new(), camera_new()'), {
  'timer_after(1, print)':
    "mistake:1: bad argument #1 to 'timer_after' (timer expected, got number)",
  'timer_after(t, 1)': "bad argument #3 to 'timer_after' (function expected, got no value)",
  'timer_after(t, 1, {})': "bad argument #3 to 'timer_after' (function expected, got table)",
  'timer_after(t, 1, "name", 5)':
    "bad argument #4 to 'timer_after' (function expected, got number)",
  'timer_every(t, nil, print)': "bad argument #2 to 'timer_every' (number expected, got nil)",
  'timer_update(t)': "bad argument #2 to 'timer_update' (number expected",
  'timer_tween(t, 1, {}, {x = 1})': "timer_tween: the field 'x' must be a number, but is nil",
  'timer_tween(t, 1, {x = 1}, {x = true})':
    'timer_tween: each value must be a number, but is a boolean',
  'timer_tween(t, 1, {x = 1}, {x = 2}, "linear")':
    "bad argument #5 to 'timer_tween' (function expected, got string)",
  'timer_cooldown(t, 1, true, print)': "bad argument #3 to 'timer_cooldown' (function expected",
  'shake_trauma(c, 1)': "bad argument #1 to 'shake_trauma' (shake expected, got table)",
  'shake_trauma(s, 1, 1, {roll = 1})': "shake_trauma: unknown option 'roll'",
  'shake_sine(s, 0, 1, 5)': "bad argument #5 to 'shake_sine' (number expected",
  'camera_update(s, 1)': "bad argument #1 to 'camera_update' (camera expected, got table)",
  'camera_follow(c, 5)': "bad argument #2 to 'camera_follow' (table expected, got number)",
  'camera_attach(c, "game")': "bad argument #2 to 'camera_attach' (layer expected, got string)",
  'camera_follow(c, {}) camera_update(c, 1)':
    "camera_update: the field 'x' must be a number, but is nil",
});

testCoverage('motion');
