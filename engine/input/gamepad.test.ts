import fc from 'fast-check';
import { expect, test } from 'vitest';
import { an, length } from '../api';
import { newGame } from '../testing/game';
import { down, statesOf, tilt } from './testing/events';

const stick = ['axis:leftx-', 'axis:leftx+', 'axis:lefty-', 'axis:lefty+'];

test('a stick is zero in its round dead zone, and beyond it keeps its direction up to length 1', () => {
  const { simulation } = newGame();
  const step = fc.integer({ min: -127, max: 127 });
  fc.assert(
    fc.property(step, step, (x, y) => {
      simulation.step([tilt('leftx', x), tilt('lefty', y)]);
      const way = an.input.vector(...stick);
      const reach = Math.min(1, Math.max(0, (length(x, y) / 127 - 0.2) / 0.8));
      expect(length(way.x, way.y)).toBeCloseTo(reach);
      expect(way.x * y).toBeCloseTo(way.y * x);
      expect(an.input.gamepad().leftStick.x).toBeCloseTo(way.x);
      expect(an.input.gamepad().rawAxis('lefty')).toBe(y / 127);
    }),
  );
});

test('an axis is analogue from a stick and whole from keys, and the dead zone can be set', () => {
  const { simulation } = newGame();
  an.input.bind('left', 'key:a', 'axis:leftx-');
  an.input.bind('right', 'key:d', 'axis:leftx+');
  const axisAfter = (...events) => (simulation.step(events), an.input.axis('left', 'right'));
  expect(axisAfter(tilt('leftx', -76))).toBeCloseTo(-0.498);
  expect(axisAfter(tilt('leftx', 20))).toBe(0);
  an.input.deadZone = 0;
  expect(axisAfter()).toBe(20 / 127);
  expect(axisAfter(down('key:d'))).toBe(1);
});

test('a trigger that wavers about its threshold is pressed once, and a flick is seen', () => {
  const { simulation } = newGame();
  const pulls = [[40], [68], [63], [68], [50], [127, 0], []];
  const seen = pulls.map((values) => {
    simulation.step(values.map((value) => tilt('righttrigger', value)));
    return statesOf('axis:righttrigger+');
  });
  expect(seen).toEqual([
    '',
    'pressed down',
    'down',
    'down',
    'released',
    'pressed down',
    'released',
  ]);
});

test('a control answers to every pad or to one, and unplugging lets go of everything', () => {
  const { simulation } = newGame();
  const pad = an.input.gamepad(1);
  simulation.step([{ type: 'connect', pad: 1 }, down('button:a@1'), tilt('lefttrigger', 127, 1)]);
  expect(['button:a', 'button:a@0', 'button:a@1'].map((c) => an.input.down(c))).toEqual([
    true,
    false,
    true,
  ]);
  expect([pad.justConnected, pad.leftTrigger, an.input.gamepads.length]).toEqual([true, 1, 1]);

  simulation.step([{ type: 'disconnect', pad: 1 }]);
  expect([statesOf('button:a'), statesOf('axis:lefttrigger+')]).toEqual(['released', 'released']);
  expect([pad.justDisconnected, pad.leftTrigger, an.input.gamepads.length]).toEqual([true, 0, 0]);
});

test('a stick can be captured, and moves nothing until it has been let go', () => {
  const { simulation } = newGame();
  const captured = [];
  an.input.capture((...given) => captured.push(given));
  const seen = [127, 120, 0, 127].map((value) => {
    simulation.step([tilt('righty', value, 2)]);
    return an.input.value('axis:righty+');
  });
  expect([captured, seen]).toEqual([[['axis:righty+', 2]], [0, 0, 0, 1]]);
});
