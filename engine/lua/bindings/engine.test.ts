import { describe, expect, test } from 'vitest';
import { an } from '../../api';
import {
  failure,
  near,
  printed,
  read,
  run,
  shown,
  simulation,
  start,
  step,
  testCoverage,
  testMistakes,
} from '../testing/lua';

const { PI } = Math;

describe('start-up and time', () => {
  test('the first configuration counts, and what is for a desktop is passed over', () => {
    start(`
      require('anchor')({width = 320, height = 180, scale = 2, filter = 'smooth', title = 'Game',
        vsync = false, fullscreen = true, resizable = false, boot = {}, display = 1})
      require('anchor')({width = 100})`);
    step(2);
    expect(simulation.frame().screen).toMatchObject({ width: 320, height: 180, filter: 'smooth' });
    expect(shown('width, height, scale, window_width, window_height')).toBe('320 180 2 640 360');
  });

  test('a game is 480 by 270 at three times the size, with empty tables for its resources', () => {
    start(`require('anchor')({})`);
    expect(shown('engine_get_width(), engine_get_height(), engine_get_scale()')).toBe('480 270 3');
    expect(shown('engine_get_window_width(), engine_get_window_height()')).toBe('1440 810');
    expect(shown('engine_get_fullscreen(), engine_get_window_size()')).toBe('false 1440 810');
    const tables = 'entities, layers, images, fonts, shaders, sounds, music_tracks, spritesheets';
    expect(read(tables)).toEqual(Array(8).fill({}));
  });

  test('update runs 120 times a second and draw 60, and the globals wait to be refreshed', () => {
    start(`
      updates, draws, total = 0, 0, 0
      layer_new('game')
      function update(dt) updates, total = updates + 1, total + dt end
      function draw() draws = draws + 1 end`);
    step(60);
    expect(read('updates, draws, total, time, step_num')).toEqual(near([60, 30, 0.5, 0, 0]));
    expect(shown('engine_get_time(), engine_get_step_num(), engine_get_frame_num()')).toBe(
      '0.5 60 30',
    );
    expect(shown('engine_get_fps(), engine_get_draw_calls()')).toBe('60 1');
    run('sync_engine_globals()');
    expect(shown('time, step_num, frame_num, fps, draw_calls, fullscreen')).toBe(
      '0.5 60 30 60 1 false',
    );
  });

  test('the time scale slows physics and engine_get_dt, but not the dt of update', () => {
    start(`
      physics_register_tag('ball')
      physics_set_gravity(0, 0)
      ball = collider({}, 'ball', 'dynamic', 'circle', 4)
      ball:set_velocity(120, 0)
      function update(dt) given, x = dt, ball:get_position() end`);
    expect(read('time_scale')).toBe(1);
    run('set_time_scale(0.25)');
    step(8);
    expect(read('time_scale, x, engine_get_dt()')).toEqual(near([0.25, 2, 1 / 480], 4));
    expect(read('given, unscaled_dt, engine_get_unscaled_dt()')).toEqual(Array(3).fill(1 / 120));
    run('set_time_scale(0)');
    step(8);
    expect(read('x, given')).toEqual(near([2, 1 / 120], 4));
  });

  test('a game that has quit is updated no more', () => {
    start('count = 0 function update() count = count + 1 if count == 3 then engine_quit() end end');
    step(10);
    expect(read('count')).toBe(3);
    expect(printed).toEqual(['log: The game has quit.']);
  });
});

describe('the panel', () => {
  test('tuned values follow the reader, and a button runs its function', () => {
    start(`
      pushes = 0
      t = tune({count = {20, 0, 100}, drag = {0.5, 0, 1}, mode = {'a', 'b'}, on = true,
        again = function() pushes = pushes + 1 end})`);
    expect(shown('t.count, t.drag, t.mode, t.on, t.other')).toBe('20 0.5 a true nil');
    const changes = Object.entries({ count: 30, drag: 1, mode: 'b', on: false });
    step(
      1,
      { type: 'push', name: 'again' },
      ...changes.map(([name, value]) => ({ type: 'tune', name, value })),
    );
    expect(shown('t.count, t.drag, t.mode, t.on, pushes')).toBe('30 1.0 b false 1');
    expect(failure('t.count = 1')).toContain("'count' is the reader's to set");
  });

  test('a readout shows any value', () => {
    start(`readout('speed', 1 / 3) readout('state', 'idle') readout('target', nil)`);
    expect(Object.fromEntries(an.panel.readouts)).toEqual({
      speed: '0.333',
      state: 'idle',
      target: 'nil',
    });
  });
});

describe('maths', () => {
  test('each function gives its value, and a vector comes back as two', () => {
    start('pi = math.pi');
    const results = {
      'lerp(0.25, 10, 30)': 15,
      'lerp(2, 10, 30)': 50,
      'lerp_angle(0.75, 2 * pi - 0.2, 0.2)': 2 * PI + 0.1,
      'lerp_angle(3, 1, 2)': 2,
      'lerp_dt(0.75, 2, 1, 10, 30)': 20,
      'lerp_angle_dt(0.75, 2, 1, 0.1, 2 * pi - 0.5)': -0.2,
      'damping(0.75, 2, 1, 8)': 4,
      'remap(30, 0, 20, 100, 200)': 250,
      'loop(-0.5, 3)': 2.5,
      'snap(0.625, 0.25)': 0.75,
      'length(3, 4)': 5,
      'angle(0, 2)': PI / 2,
      'angle_to_point(5, 5, 6, 4)': -PI / 4,
      'distance(1, 2, 6, 14)': 13,
      'normalize(3, -4)': [0.6, -0.8],
      'normalize(0, 0)': [0, 0],
      'direction(pi / 6)': [Math.sqrt(3) / 2, 0.5],
      'rotate(2, 1, pi / 2)': [-1, 2],
      'limit(6, 8, 5)': [3, 4],
      'limit(6, 8, 50)': [6, 8],
      'reflect(pi / 4, 0, -1)': -PI / 4,
    };
    for (const [call, result] of Object.entries(results))
      expect.soft(read(`math.${call}`), call).toEqual(near(result));
  });

  test('results are integers where the same sum in Lua would give one', () => {
    start();
    expect(shown('math.clamp(5, 0, 3), math.clamp(-1.5, 0, 3), math.clamp(2.0, 0, 3)')).toBe(
      '3 0 2.0',
    );
    expect(shown('math.sign(-2.5), math.sign(0.0), math.sign(7)')).toBe('-1 0 1');
    expect(shown('math.snap(15, 10), math.snap(-15.0, 10), math.snap(14, 10.0)')).toBe(
      '20 -10 10.0',
    );
    expect(shown('math.loop(7, 3), math.loop(7.0, 3)')).toBe('1 1.0');
    expect(shown('math.lerp(1, 2, 4), math.lerp(0.5, 2, 4), math.length(3, 4)')).toBe('4 3.0 5.0');
  });

  const bounce = (t) => {
    const [middle, floor] = [
      [0, 0],
      [1.5, 0.75],
      [2.25, 0.9375],
      [2.625, 0.984375],
    ][[1, 2, 2.5, Infinity].findIndex((end) => t * 2.75 < end)];
    return 7.5625 * (t - middle / 2.75) ** 2 + floor;
  };
  const back = (overshoot) => (t) => t * t * ((overshoot + 1) * t - overshoot);
  const INWARD = {
    sine: (t) => 1 - Math.cos((t * PI) / 2),
    quad: (t) => t ** 2,
    cubic: (t) => t ** 3,
    quart: (t) => t ** 4,
    quint: (t) => t ** 5,
    expo: (t) => 2 ** (10 * (t - 1)),
    circ: (t) => 1 - Math.sqrt(1 - t * t),
    bounce: (t) => 1 - bounce(1 - t),
    back: back(1.70158),
    elastic: (t) => -(2 ** (10 * (t - 1))) * Math.sin(((t - 1 - 0.075) * 2 * PI) / 0.3),
  };

  test("the 41 easings are Penner's curves", () => {
    start();
    const mirror = (curve) => (t) => 1 - curve(1 - t);
    const halves = (first) => (t) => (t < 0.5 ? first(2 * t) / 2 : 1 - first(2 - 2 * t) / 2);
    const curves = { linear: (t) => t };
    for (const [name, inward] of Object.entries(INWARD)) {
      curves[`${name}_in`] = inward;
      curves[`${name}_out`] = mirror(inward);
      curves[`${name}_in_out`] = halves(name === 'back' ? back(1.70158 * 1.525) : inward);
      curves[`${name}_out_in`] = halves(mirror(inward));
    }
    const places = [0.1, 0.35, 0.6, 0.85];
    for (const [name, curve] of Object.entries(curves)) {
      const values = read([0, ...places, 1].map((t) => `math.${name}(${t})`).join());
      expect.soft(values, name).toEqual(near([0, ...places.map(curve), 1]));
    }
  });
});

describe('random', () => {
  /** The first outputs of PCG32, with the seed as its state and its stream. */
  function pcg(seed: bigint, count: number) {
    const next = (state) => BigInt.asUintN(64, state * 6364136223846793005n + (seed * 2n + 1n));
    let state = next(next(0n) + seed);
    return Array.from({ length: count }, () => {
      const word = BigInt.asUintN(32, ((state >> 18n) ^ state) >> 27n);
      const turn = state >> 59n;
      state = next(state);
      return Number(BigInt.asUintN(32, (word >> turn) | (word << (32n - turn))));
    });
  }
  const LARGEST = 2 ** 32 - 1;
  const tally = (expression) => {
    run(
      `counts = {} for _ = 1, 1000 do local key = '_' .. tostring(${expression}) counts[key] = (counts[key] or 0) + 1 end`,
    );
    return read('counts');
  };
  /** To within 50 in 1,000, which is over three standard deviations. */
  const about = (counts) => near(counts, -2);

  test('a generator, given last, is PCG32', () => {
    start('g = random_create(42)');
    const [a, b, c, d, e, f] = pcg(42n, 6);
    expect(read('random_float_01(g)')).toBe(a / LARGEST);
    expect(read('random_float(10, 30, g), random_angle(g)')).toEqual(
      near([10 + (20 * b) / LARGEST, (2 * PI * c) / LARGEST]),
    );
    expect(shown('random_int(1, 600, g), random_int(500, -499, g)')).toBe(
      `${1 + (d % 600)} ${(e % 1000) - 499}`,
    );
    expect(read(`random_choice({'a', 'b', 'c', 'd', 'e', 'f', 'g'}, g)`)).toBe('abcdefg'[f % 7]);
  });

  test("the global generator starts from the project's seed, and either kind can be seeded again", () => {
    start('g = random_create(1) random_seed(8, g)', { seed: 77 });
    expect(shown('random_get_seed(), random_get_seed(g)')).toBe('77 8');
    expect(read('random_float_01(), random_float_01(g)')).toEqual(
      [77n, 8n].map((seed) => pcg(seed, 1)[0] / LARGEST),
    );
    run('random_seed(5)');
    expect(read('random_get_seed(), random_float_01()')).toEqual([5, pcg(5n, 1)[0] / LARGEST]);
  });

  test('a call that is given a generator leaves the global one alone', () => {
    start(`
      g = random_create(3)
      random_bool(50, g) random_sign(50, g) random_normal(0, 1, g)
      random_choices({1, 2, 3}, 2, g) random_weighted({1, 2}, g)`);
    expect(read('random_float_01()')).toBe(pcg(1n, 1)[0] / LARGEST);
  });

  test('chances are in percent', () => {
    start();
    expect(tally('random_bool()')).toEqual(about({ _true: 500, _false: 500 }));
    expect(tally('random_bool(20)')).toEqual(about({ _true: 200, _false: 800 }));
    expect(tally('random_sign(90)')).toEqual(about({ _1: 900, '_-1': 100 }));
    expect(tally('random_bool(100) and not random_bool(0)')).toEqual({ _true: 1000 });
  });

  test('a normal value takes two draws, and has its mean and deviation', () => {
    start('g = random_create(6) random_normal(0, 1, g)');
    expect(read('random_float_01(g)')).toBe(pcg(6n, 3)[2] / LARGEST);
    expect(tally('math.abs(random_normal()) < 1')).toEqual(about({ _true: 683, _false: 317 }));
    expect(tally('random_normal(50, 10) < 60')).toEqual(about({ _true: 841, _false: 159 }));
  });

  test('choices are of distinct places, and a weighted choice is an index from 1', () => {
    start();
    expect(read('random_choices({1, 2, 3, 4}, 9)').sort()).toEqual([1, 2, 3, 4]);
    expect(shown('#random_choices({1, 2, 3, 4}, 2), random_choice({})')).toBe('2 nil');
    expect(tally('random_weighted({1, 0, 3})')).toEqual(about({ _1: 250, _3: 750 }));
    expect(shown('random_weighted({0, 0}), random_weighted({})')).toBe('1 1');
  });

  test('noise is 0 on whole numbers, smooth between them, and the same for every seed', () => {
    const sample = (seed) => {
      start('t = {} for i = 0, 400 do t[#t + 1] = noise(i / 50, 0.3, 0.6) end', { seed });
      return read('t');
    };
    const values = sample(1);
    expect(sample(2)).toEqual(values);
    expect(Math.max(...values.map(Math.abs))).toSatisfy((most) => most > 0.2 && most <= 1);
    expect(
      Math.max(...values.slice(1).map((value, i) => Math.abs(value - values[i]))),
    ).toBeLessThan(0.06);
    expect(read('noise(3, 4, 5), noise(0.4) - noise(0.4, 0, 0)')).toEqual(near([0, 0]));
  });
});

testMistakes(start, {
  'require("anchor")({width = "wide"})': 'width must be a whole number',
  'set_time_scale(-1)': 'set_time_scale: the scale must be',
  'math.lerp(0.5, 1)': "mistake:1: bad argument #3 to 'lerp' (number expected, got no value)",
  'math.clamp({}, 0, 1)': "bad argument #1 to 'clamp' (number expected, got table)",
  'math.cubic_out()': "bad argument #1 to 'cubic_out' (number expected",
  'random_int(1, 2.5)': "bad argument #2 to 'random_int' (number has no integer representation)",
  'random_float(0, 1, {})': "bad argument #3 to 'random_float' (generator expected, got table)",
  'random_create(1 / 0)': 'random_create: the seed must be a',
  'random_choice()': "bad argument #1 to 'random_choice' (table expected",
  'random_weighted({1, "x"})':
    'random_weighted: each item of the list must be a number, but is a string',
  'tune({speed = {1, 5, 2}})': 'tune: speed: max must be above min',
  'tune({speed = 3})': 'a list of choices, a boolean or a function, but is 3',
});

testCoverage('engine');
