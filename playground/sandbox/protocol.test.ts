import { expect, test } from 'vitest';
import { checked, frameMessage } from './protocol';

const takeOver = (fields: object) => ({
  type: 'run',
  run: 1,
  event: { type: 'tookOver', tick: 2, tuning: {}, ...fields },
});

test('a control may have any name', () => {
  const message = takeOver({ tuning: { constructor: 1, prototype: 'a', speed: true } });
  expect(checked(frameMessage, message)).toEqual(message);
});

test('fields that no schema names are left out', () => {
  expect(checked(frameMessage, takeOver({ more: 1 }))).toEqual(takeOver({}));
});

test.each([
  { type: 'other' },
  { tick: 0.5 },
  { tick: Infinity },
  { tuning: null },
  { tuning: [1] },
  { tuning: { speed: Infinity } },
  { tuning: { speed: {} } },
])('an event with %o is dropped', (fields) => {
  expect(checked(frameMessage, takeOver(fields))).toBeUndefined();
});
