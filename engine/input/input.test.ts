import { expect, test } from 'vitest';
import { an } from '../api';
import { newGame } from '../testing/game';

const down = (control) => ({ type: 'down', control });
const up = (control) => ({ type: 'up', control });

test('a double tap within one frame is seen as two presses, each down for a tick', () => {
  const { simulation } = newGame();
  an.input.bind('jump', 'key:space');
  const tap = [down('key:space'), up('key:space')];
  const seen = [[...tap, ...tap], [], [], [], []].map((events) => {
    simulation.step(events);
    return ['pressed', 'down', 'released'].filter((state) => an.input[state]('jump')).join(' ');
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
