import { describe, expect, test } from 'vitest';
import { an } from '../../api';
import { assetsWith, wav } from '../../audio/testing/files';
import { down, move, tap, tilt, up } from '../../input/testing/events';
import {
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
  withMain,
} from '../testing/lua';

const assets = await assetsWith(withMain({ 'hit.wav': wav(0.5), 'music/theme.wav': wav(1) }));

describe('input', () => {
  /** Which of three functions, such as `input_pressed`, `input_down` and `input_released`, say yes. */
  const states = (argument, prefix = 'input') =>
    ['pressed', 'down', 'released']
      .filter((state) => read(`${prefix}_${state}(${argument})`))
      .join(' ');
  /** Those states after each of some ticks. */
  const through = (ticks, argument, prefix?) =>
    ticks.map((events) => (step(1, ...events), states(argument, prefix)));
  const CONNECT = { type: 'connect', pad: 0 };

  test.each([
    [`bind('jump', 'key:space')`, 'key:space', `'jump'`, 'input'],
    [`input_bind('jump', 'mouse:2')`, 'mouse:2', `'jump'`, 'is'],
    [`bind('jump', 'button:a')`, 'button:a@0', `'jump'`, 'input'],
    [`bind('jump', 'key:Return')`, 'key:enter', `'jump'`, 'input'],
    ['', 'key:a', `'a'`, 'key_is'],
    ['', 'key:1', `'1'`, 'key_is'],
    ['', 'mouse:1', '1', 'mouse_is'],
    ['input_bind_all()', 'key:left', `'left'`, 'input'],
    ['input_bind_all()', 'mouse:1', `'mouse_1'`, 'input'],
    ['input_bind_all()', 'button:a@0', `'button_a'`, 'input'],
  ])('after "%s", the edges of %s last one update', (code, control, argument, prefix) => {
    start(code);
    const ticks = [[CONNECT], [down(control)], [], [up(control)], []];
    expect(through(ticks, argument, prefix)).toEqual(['', 'pressed down', 'down', 'released', '']);
    expect(printed).toEqual([]);
  });

  test('an action is pressed by each of its controls, until they are unbound', () => {
    start(`bind('go', 'key:a') bind('go', 'key:b') bind('go', 'key:c')`);
    expect(through([[down('key:a')], [down('key:b')]], `'go'`)).toEqual([
      'pressed down',
      'pressed down',
    ]);
    run(`unbind('go', 'key:c')`);
    expect(through([[down('key:c')]], `'go'`)).toEqual(['down']);
    run(`unbind_all('go')`);
    step();
    expect(states(`'go'`)).toBe('');
  });

  test('an action that was never bound is false, with one warning', () => {
    start();
    expect(through([[], []], `'jmup'`)).toEqual(['', '']);
    expect(printed).toEqual(["warn: input_pressed: nothing is bound to the action 'jmup'"]);
  });

  test('a control that only a desktop has can be bound, and is never down', () => {
    start(`bind('back', 'mouse:4')`);
    step();
    expect(shown(`input_down('back'), key_is_down('capslock')`)).toBe('false false');
  });

  test('an edge cannot be read in draw, although what is down can', () => {
    start(`bind('go', 'key:a') function draw() held = input_down('go') input_pressed('go') end`);
    expect(() => step(2, down('key:a'))).toThrow(/^test:1: input_pressed: .*draw/);
    expect(read('held')).toBe(true);
  });

  test('a held key repeats after a pause', () => {
    start(
      `bind('go', 'key:a') log = '' function update() log = log .. (input_repeated('go') and 'x' or '.') end`,
    );
    step(120, down('key:a'));
    expect(read('log')).toMatch(/^x\.{20,}(x\.{1,15}){3,}x?$/);
  });

  test('a chord is down while all its actions are', () => {
    start(`bind('one', 'key:a') bind('two', 'key:b') bind_chord('both', {'one', 'two'})`);
    const ticks = [[down('key:b')], [down('key:a')], [], [up('key:b')], []];
    expect(through(ticks, `'both'`)).toEqual(['', 'pressed down', 'down', 'released', '']);
  });

  test.each([
    [12, ['pressed down', 'released', '']],
    [13, ['', '', '']],
  ])('a sequence with a gap of 12 ticks, given %i and a stray press, is %j', (gap, expected) => {
    start(
      `bind('one', 'key:a') bind('two', 'key:b') bind('other', 'key:c') bind_sequence('combo', {'one', 0.1, 'two'})`,
    );
    step(2, ...tap('key:a'));
    step(gap - 2, ...tap('key:c'));
    expect(through([[down('key:b')], [], []], `'combo'`)).toEqual(expected);
  });

  test('a hold is pressed on reaching its duration, and released only if it was', () => {
    start(`bind('fire', 'key:a') bind_hold('charge', 0.1, 'fire')`);
    expect(through([[down('key:a')], [up('key:a')]], `'charge'`)).toEqual(['', '']);
    step(12, down('key:a'));
    expect(read(`input_hold_duration('charge')`)).toBeCloseTo(11 / 120, 6);
    expect(through([[], [], [up('key:a')]], `'charge'`)).toEqual([
      'pressed down',
      'down',
      'released',
    ]);
    step();
    expect(read(`input_hold_duration('charge')`)).toBe(0);
  });

  test('an axis is -1, 0 or 1 even from a stick, and a vector is no longer than 1', () => {
    start(`bind('l', 'key:a') bind('r', 'axis:leftx+') bind('u', 'key:w') bind('dn', 'key:s')`);
    const axis = (...events) => (step(1, ...events), shown(`input_axis('l', 'r')`));
    expect([
      axis(CONNECT),
      axis(down('key:a')),
      axis(tilt('leftx', 100)),
      axis(up('key:a')),
    ]).toEqual(['0', '-1', '0', '1']);
    expect(read(`input_vector('l', 'r', 'u', 'dn')`)).toEqual([1, 0]);
    step(1, down('key:w'));
    expect(read(`input_vector('l', 'r', 'u', 'dn')`)).toEqual(near([Math.SQRT1_2, -Math.SQRT1_2]));
  });

  test('the last device and the action that was pressed are known', () => {
    start(`bind('jump', 'key:space')`);
    const after = (...events) => (
      step(1, ...events),
      shown('input_last_type(), input_any_pressed(), input_pressed_action()')
    );
    expect(after(down('key:space'))).toBe('keyboard true jump');
    expect(after(CONNECT)).toBe('keyboard false nil');
    expect(after(down('mouse:1'))).toMatch(/^mouse \w+ nil$/);
    expect(after(down('button:x@0'))).toMatch(/^gamepad/);
  });

  test('a capture keeps the next control, in the form that bind takes', () => {
    start('input_capture_start()');
    step(1, CONNECT);
    expect(shown('input_capture_get()')).toBe('nil');
    step(2, ...tap('key:q'));
    expect(read('input_capture_get()')).toBe('key:q');
    run('input_capture_stop()');
    step(1, ...tap('key:w'));
    expect(shown('input_capture_get()')).toBe('nil');
    run('input_capture_start()');
    step(1, down('button:b@0'));
    expect(read('input_capture_get()')).toBe('button:b');
  });

  test('the mouse is in game pixels, and its wheel is positive away from the player', () => {
    start();
    step(1, move(10, 20));
    step(1, move(13, 16), { type: 'wheel', steps: -2 });
    expect(read('{mouse_position()}, {mouse_delta()}, {mouse_wheel()}')).toEqual([
      [13, 16],
      [3, -4],
      [0, 2],
    ]);
    step();
    expect(read('{mouse_position()}, {mouse_delta()}, {mouse_wheel()}')).toEqual([
      [13, 16],
      [0, 0],
      [0, 0],
    ]);
  });

  test('the cursor can be hidden, and asking to grab it changes nothing', () => {
    start('mouse_set_visible(false)');
    expect(an.input.cursor).toBe('none');
    run('mouse_set_visible(true) mouse_set_grabbed(true)');
    expect(an.input.cursor).toBe('default');
  });

  test("a gamepad's axis is 0 inside the dead zone", () => {
    start();
    expect(read(`gamepad_is_connected(), gamepad_get_axis('leftx')`)).toEqual([false, 0]);
    step(1, CONNECT, tilt('leftx', -127), tilt('righty', 20));
    expect(
      read(`gamepad_is_connected(), gamepad_get_axis('leftx'), gamepad_get_axis('righty')`),
    ).toEqual([true, -1, 0]);
    run('input_deadzone(0)');
    expect(read(`gamepad_get_axis('righty')`)).toBeCloseTo(20 / 127, 6);
  });
});

const startSound = (code = '') =>
  start(`hit, theme = sound_load('hit.wav'), music_load('music/theme.wav') ${code}`, { assets });
const voices = () => simulation.mix().voices.filter(({ endTime }) => endTime === undefined);

describe('sound', () => {
  test('a sound plays with the square of its volume times the master', () => {
    startSound('sound_play(hit) sound_play(hit, 0.5, 2, 8, 4, 0.25)');
    expect(voices()).toMatchObject([
      { gain: 1, rate: 1, bits: 16, downsample: 1, position: 0, loop: false },
      { gain: 0.25, rate: 2, bits: 8, downsample: 4, position: 0.25 },
    ]);
    run('sound_set_volume(0.5) audio_set_master_pitch(0.75)');
    expect(voices()).toMatchObject([
      { gain: 0.25, rate: 0.75 },
      { gain: 0.0625, rate: 1.5 },
    ]);
  });

  test('a handle changes its own voice, and is harmless once that has ended', () => {
    startSound(`
      other, v = sound_play_handle(hit), sound_play_handle(hit)
      sound_handle_set_volume(v, 0.5) sound_handle_set_pitch(v, 3)
      sound_handle_set_looping(v, true) sound_handle_set_dsp(v, 4, 2)`);
    expect(shown('math.type(v), v ~= other')).toBe('integer true');
    step(90);
    expect(voices()).toMatchObject([{ gain: 0.25, rate: 3, loop: true, bits: 4, downsample: 2 }]);
    run('sound_handle_stop(v) sound_handle_set_looping(other, true) sound_handle_set_pitch(-1, 2)');
    step(10);
    expect(voices()).toEqual([]);
  });

  test('a table of settings makes the sound that TypeScript would', () => {
    startSound(`sound_play(sound_load({waveform = 'square', vibrato_rate = 9}))`);
    an.audio.play(an.audio.sound({ vibratoRate: 9, waveform: 'square' }));
    const [lua, twin] = voices();
    expect(lua.recipe).toBe(twin.recipe);
  });
});

describe('music', () => {
  const state = (channel = '') => read(`music_is_playing(${channel}), music_at_end(${channel})`);

  test('it plays once on channel 0, and tells where it has got to', () => {
    startSound();
    expect([...state(), read('music_get_position()')]).toEqual([false, false, 0]);
    run('music_play(theme)');
    step(60);
    expect(read('music_get_position(), music_get_duration()')).toEqual(near([0.5, 1]));
    expect([state(), state('1')]).toEqual([
      [true, false],
      [false, false],
    ]);
    step(70);
    expect(state()).toEqual([false, true]);
  });

  test('a channel holds one piece, and they stop singly or together', () => {
    startSound('music_play(hit) music_play(theme, true) music_play(hit, true, 1)');
    step(150);
    expect(voices().map(({ position }) => position)).toEqual(near([0.25, 0.25]));
    expect(read('music_get_duration(0), music_get_duration(1)')).toEqual([1, 0.5]);
    run('music_stop(1)');
    expect([state('0'), state('1')]).toEqual([
      [true, false],
      [false, false],
    ]);
    run('music_play(hit, true, 1) music_stop()');
    step(10);
    expect(voices()).toEqual([]);
  });

  test('a channel keeps its volume for the next piece, under a master that sounds do not share', () => {
    startSound(`
      music_set_volume(0.5, 1) music_play(theme) music_play(theme, false, 1) sound_play(hit)
      music_set_volume(0.2, 0) music_set_volume(0.5)`);
    expect(voices().map(({ gain }) => gain)).toEqual(near([0.01, 0.0625, 1]));
    expect(read('music_get_volume(), music_get_volume(0)')).toEqual([0.5, 0.2]);
  });
});

testMistakes(startSound, {
  'bind("jump", "key:spcae")': "mistake:1: bind: unknown control 'key:spcae'",
  'bind("jump")': "bad argument #2 to 'bind' (string expected, got no value)",
  'input_down(nil)': "bad argument #1 to 'input_down' (string expected, got nil)",
  'bind_chord("both", "one")': "bad argument #2 to 'bind_chord' (table expected, got string)",
  'bind_chord("both", {"one", {}})': 'bind_chord: each action must be a string, but is a table',
  'bind_sequence("combo", {"one", "two"})': 'bind_sequence: steps must be a list such as',
  'key_is_down("spcae")': "key_is_down: unknown control 'key:spcae'",
  'gamepad_get_axis("up")': "gamepad_get_axis: axis must be one of 'leftx'",
  'sound_load("none.wav")': "sound_load: the project has no file 'none.wav'",
  'sound_play(sounds.none)': "bad argument #1 to 'sound_play' (sound expected, got nil)",
  'sound_play(hit, "loud")': "bad argument #2 to 'sound_play' (number expected, got string)",
  'music_play(theme, false, -1)': 'music_play: channel must be',
});

testCoverage('devices');
