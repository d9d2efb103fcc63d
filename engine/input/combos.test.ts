import { expect, test } from 'vitest';
import { an } from '../api';
import { newGame } from '../testing/game';
import { down, statesOf, tap, up } from './testing/events';

/** Plays events by tick, and returns the action's states by tick wherever they are an edge. */
function edges(simulation, action, eventsAt, ticks = 200) {
  const seen = {};
  for (let tick = 1; tick <= ticks; tick++) {
    simulation.step(eventsAt[tick]);
    if (/pressed|released/.test(statesOf(action))) seen[tick] = statesOf(action);
  }
  return seen;
}

test('a chord is down while all its parts are, in any order', () => {
  const { simulation } = newGame();
  an.input.bind('run', 'key:lshift', 'button:b');
  an.input.bindChord('dash', ['run', 'key:d']);
  const events = {
    1: [down('key:d')],
    5: [down('button:b@0')],
    9: [up('key:d')],
    20: tap('key:d'),
  };
  expect(edges(simulation, 'dash', events)).toEqual({
    5: 'pressed down',
    9: 'released',
    20: 'pressed down',
    21: 'released',
  });
});

test.each([
  ['on the last tick allowed', { 1: 'a', 37: 'b', 73: 'c' }, [73]],
  ['not one tick late', { 1: 'a', 38: 'b', 40: 'c' }, []],
  ['past unrelated presses', { 1: 'a', 5: 'x', 9: 'b', 12: 'x', 15: 'c' }, [15]],
  ['after a false start', { 1: 'a', 30: 'a', 60: 'b', 70: 'c' }, [70]],
  ['not out of order', { 1: 'b', 5: 'a', 9: 'c' }, []],
  ['only once for one run-up', { 1: 'a', 5: 'b', 9: 'c', 13: 'c' }, [9]],
])('a sequence fires %s', (_, keys, ticks) => {
  const { simulation } = newGame();
  an.input.bindSequence('spell', ['key:a', 0.3, 'key:b', 0.3, 'key:c']);
  const events = Object.fromEntries(Object.entries(keys).map(([at, k]) => [at, tap(`key:${k}`)]));
  const expected = ticks.flatMap((at) => [
    [at, 'pressed down'],
    [at + 1, 'released'],
  ]);
  expect(edges(simulation, 'spell', events)).toEqual(Object.fromEntries(expected));
});

test('a double tap needs two taps, and can share an action with a plain control', () => {
  const { simulation } = newGame();
  an.input.bind('right', 'key:d');
  an.input.bind('dash', 'key:x');
  an.input.bindSequence('dash', ['right', 0.25, 'right']);
  const seen = [tap('key:d'), [], tap('key:d'), [], tap('key:x')].map((events) => {
    simulation.step(events);
    return an.input.pressedAction();
  });
  expect(seen).toEqual(['right', undefined, 'dash', undefined, 'dash']);
});

test('a hold fires once on time, and is released only if it fired', () => {
  const { simulation, run } = newGame();
  an.input.bindHold('charge', 0.5, 'key:z');
  const [press, release] = [[down('key:z')], [up('key:z')]];
  const events = { 1: press, 60: release, 70: press, 180: release, 190: press };
  expect(edges(simulation, 'charge', events)).toEqual({ 130: 'pressed down', 180: 'released' });
  run(20);
  expect([an.input.holdDuration('charge'), an.input.down('charge')]).toEqual([0.25, false]);
});

test('combinations nest with no lag in any order of binding, but not in a circle', () => {
  const { simulation } = newGame();
  an.input.bind('reset');
  an.input.bind('both');
  an.input.bindHold('reset', 0.1, 'both');
  an.input.bindChord('both', ['key:a', 'key:b']);
  const events = { 1: [down('key:a'), down('key:b')] };
  expect(edges(simulation, 'reset', events)).toEqual({ 13: 'pressed down' });
  expect(() => an.input.bindHold('both', 1, 'reset')).toThrow("'both' cannot be made of itself");
  an.input.unbindAll('reset');
  expect(an.input.down('reset')).toBe(false);
});

test('two steps of a sequence can arrive in one tick, but one press is never two steps', () => {
  const { simulation } = newGame();
  an.input.bindSequence('punch', ['key:down', 0.25, 'key:right', 0.25, 'key:z']);
  an.input.bindSequence('wiggle', ['key:right', 0.25, 'key:z', 0.25, 'key:right']);
  simulation.step([down('key:down')]);
  simulation.step([down('key:right'), down('key:z')]);
  expect([an.input.pressed('punch'), an.input.pressed('wiggle')]).toEqual([true, false]);
});
