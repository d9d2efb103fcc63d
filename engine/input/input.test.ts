import fc from 'fast-check';
import { expect, test } from 'vitest';
import { an } from '../api';
import { newGame } from '../testing/game';
import { down, drag, lift, move, statesOf, tap, touch, up } from './testing/events';

test('a double tap within one frame is seen as two presses, each down for a tick', () => {
  const { simulation } = newGame();
  an.input.bind('jump', 'key:space');
  const seen = [[...tap('key:space'), ...tap('key:space')], [], [], [], []].map((events) => {
    simulation.step(events);
    return statesOf('jump');
  });
  expect(seen).toEqual(['pressed down', 'released', 'pressed down', 'released', '']);
});

test('an action is pressed by each of its controls, until one is unbound', () => {
  const { simulation } = newGame();
  an.input.bind('fire', 'key:x', 'mouse:1');
  simulation.step([down('key:x')]);
  simulation.step([down('mouse:1')]);
  expect(an.input.pressed('fire')).toBe(true);
  an.input.unbind('fire', 'mouse:1');
  expect([an.input.pressed('fire'), an.input.down('fire')]).toEqual([false, true]);
});

test('a diagonal is no longer than 1, and the pointer reports where and how far', () => {
  const { simulation } = newGame();
  simulation.step([down('key:d'), down('key:w'), { type: 'move', x: 50, y: 50 }]);
  expect(an.input.pointerDelta).toEqual({ x: 0, y: 0 });
  simulation.step([
    { type: 'move', x: 53, y: 40 },
    { type: 'wheel', steps: -2 },
  ]);
  const way = an.input.vector('key:a', 'key:d', 'key:w', 'key:s');
  expect(way).toEqual({ x: expect.closeTo(Math.SQRT1_2), y: expect.closeTo(-Math.SQRT1_2) });
  expect(an.input).toMatchObject({
    pointer: { x: 53, y: 40 },
    pointerDelta: { x: 3, y: -10 },
    wheel: -2,
  });
});

test('unknown keys and actions are errors, and so is an edge in draw()', () => {
  const { run } = newGame(() => ({ draw: () => an.input.pressed('key:a') }));
  expect(() => an.input.bind('jump', 'key:spacebar')).toThrow("unknown control 'key:spacebar'");
  expect(() => an.input.down('jump')).toThrow("unknown action 'jump'");
  expect(() => run(2)).toThrow('Ask in update()');
});

test('however taps and touches are packed into ticks, each is seen once and none sticks', () => {
  const gesture = fc.constantFrom(
    ['key:a', tap('key:a')],
    ['button:a', tap('button:a@2')],
    ['mouse:1', tap('mouse:1')],
    ['mouse:1', [touch(0, 1, 1), drag(0, 2, 2), lift(0)]],
  );
  const sizes = fc.infiniteStream(fc.nat(6));
  fc.assert(
    fc.property(fc.array(gesture, { maxLength: 12 }), sizes, (gestures, sizes) => {
      const { simulation } = newGame();
      const events = gestures.flatMap(([, events]) => events);
      const controls = ['key:a', 'button:a', 'mouse:1'];
      const presses = [];
      for (let calm = 0; calm < 26; calm += Number(events.length === 0)) {
        simulation.step(events.splice(0, 1 + sizes.next().value));
        presses.push(...controls.filter((control) => an.input.pressed(control)));
      }
      expect(presses.sort()).toEqual(gestures.map(([control]) => control).sort());
      expect([controls.some((c) => an.input.down(c)), an.input.touches]).toEqual([false, []]);
      simulation.dispose();
    }),
    { numRuns: 60 },
  );
});

test('repeats and the time held follow real time, through hit-stop', () => {
  const { simulation, run } = newGame();
  an.hitStop(5);
  const ticks = [];
  an.action(() => void (an.input.repeated('key:a') && ticks.push(an.tick - 1)));
  simulation.step([down('key:a')]);
  run(74);
  simulation.step([up('key:a')]);
  expect(an.input.holdDuration('key:a')).toBe(75 / 120);
  run(60);
  expect([ticks, an.input.holdDuration('key:a')]).toEqual([[0, 48, 60, 72], 0]);
});

test('each finger is one object from landing to lifting, and only the first is the pointer', () => {
  const { simulation } = newGame();
  simulation.step([touch(0, 10, 20), touch(1, 300, 200)]);
  const [first, second] = an.input.touchesPressed;
  expect([an.input.pointer, statesOf('mouse:1')]).toEqual([{ x: 10, y: 20 }, 'pressed down']);

  simulation.step([drag(1, 310, 190), drag(0, 15, 20)]);
  expect(second).toMatchObject({ x: 310, y: 190, startX: 300, startY: 200, down: true });
  expect(an.input.pointerDelta).toEqual({ x: 5, y: 0 });

  simulation.step([lift(0), touch(0, 99, 99)]);
  expect(an.input.touchesReleased).toEqual([first]);
  expect(an.input.touches.map(({ id }) => id)).toEqual([1, 2]);
  expect([an.input.pointer, statesOf('mouse:1')]).toEqual([{ x: 15, y: 20 }, 'released']);

  simulation.step([{ type: 'cancel', finger: 1 }]);
  expect([first.cancelled, second.cancelled, second.down]).toEqual([false, true, false]);
});

test('a press of the mouse is followed like a finger, and ends where it was let go', () => {
  const { simulation } = newGame();
  simulation.step([move(5, 6), down('mouse:1'), move(7, 8)]);
  simulation.step([move(9, 10), up('mouse:1'), move(50, 50)]);
  expect(an.input.pointerPress).toMatchObject({ startX: 5, startY: 6, x: 9, y: 10, down: false });
  simulation.step();
  expect(an.input.pointerPress).toBeUndefined();
});

test('there is a pointer while the mouse is over the game or a finger is on it', () => {
  const { simulation } = newGame();
  const steps = [[], [move(5, 5)], [{ type: 'leave' }], [touch(0, 9, 9)], [lift(0)], []];
  const seen = steps.map((events) => (simulation.step(events), an.input.hasPointer));
  expect(seen).toEqual([false, true, false, true, true, false]);
});

test('whatever is pressed can be named, with its device and its action', () => {
  const { simulation } = newGame();
  an.input.bind('jump', 'button:a');
  const seen = [[down('key:q')], [down('button:a@1')], [touch(0, 1, 1)], [move(7, 7)]].map(
    (events) => {
      simulation.step(events);
      const { input } = an;
      return [input.anyPressed(), input.pressedControl(), input.pressedAction(), input.lastDevice];
    },
  );
  expect(seen).toEqual([
    [true, 'key:q', undefined, 'keyboard'],
    [true, 'button:a@1', 'jump', 'gamepad'],
    [true, 'mouse:1', undefined, 'touch'],
    [false, undefined, undefined, 'mouse'],
  ]);
});

test('a captured press reaches only the callback, and every key is claimed only meanwhile', () => {
  const { simulation } = newGame();
  an.input.bind('jump', 'key:space');
  an.input.capture((control) => an.input.bind('jump', control), { devices: ['keyboard'] });
  simulation.step([down('mouse:1')]);
  expect([an.input.capturing, an.input.pressed('mouse:1')]).toEqual([true, true]);
  expect(simulation.claimedControls()).toContain('keyboard');

  const seen = [[down('key:j')], [up('key:j')], [down('key:j')]].map((events) => {
    simulation.step(events);
    return statesOf('jump');
  });
  expect(seen).toEqual(['', '', 'pressed down']);
  expect(an.input.controlsOf('jump')).toEqual(['key:space', 'key:j']);
  expect(simulation.claimedControls()).not.toContain('keyboard');

  an.input.capture(() => expect.unreachable());
  an.input.cancelCapture();
  simulation.step([down('key:space')]);
  expect(an.input.pressed('jump')).toBe(true);
});

test.each([
  [() => an.input.bind('a', 'button:a@4'), "bind: unknown control 'button:a@4'"],
  [() => an.input.value('axis:leftx'), "value: unknown control 'axis:leftx'"],
  [() => an.input.bindChord('a', 'key:a', 'key:b'), 'parts must be a list'],
  [() => an.input.bindSequence('a', ['key:a', 'key:b', 'key:c']), 'steps[1] must be a finite'],
  [() => an.input.bindHold('a', 1, 'nothing'), "bindHold: unknown action 'nothing'"],
  [() => an.input.repeated('key:a', { rate: 1 }), "unknown option 'rate'"],
  [() => an.input.gamepad(4), 'index must be a whole number from 0 to 3'],
  [() => an.input.gamepad().rawAxis('x'), 'rawAxis: axis must be one of'],
  [() => (an.input.deadZone = 1), 'deadZone must be below 1'],
  [() => (an.input.cursor = 'url(a.png)'), 'cursor must be one of'],
  [() => an.input.capture(() => {}, { devices: ['touch'] }), 'each device must be one of'],
])('a wrong argument is named: %s', (call, message) => {
  newGame();
  expect(call).toThrow(message);
});
