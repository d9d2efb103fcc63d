import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ProjectError } from '../project/project';
import { anyInput } from '../testing/any-input';
import { decodeInput, encodeInput } from './input-codec';
import { MAX_REPLAY_TICKS } from './replay';
import { VarintWriter } from './varints';

/** Input made by the documented format. */
function handMade({ version = 1, kinds, values = [], steps, excess = [], xs = [], ys = [] }) {
  const columns = [JSON.stringify([kinds, values]), steps, excess, xs, ys].map((c) =>
    Buffer.from(c),
  );
  const head = new VarintWriter();
  for (const number of [version, ...columns.map(({ length }) => length)]) head.write(number);
  return Buffer.concat([Buffer.from(head.bytes), ...columns]).toString('base64url');
}

test('any input comes back exactly, from text that needs no escaping', () => {
  fc.assert(
    fc.property(anyInput, (inputs) => {
      const text = encodeInput(inputs);
      expect(text).toMatch(/^[\w-]+$/);
      expect(decodeInput(text, MAX_REPLAY_TICKS)).toStrictEqual(inputs);
    }),
  );
});

// Readers hold recordings like this one. Never change it: add a version, and a test beside this.
test('input of format 1 opens, for good', () => {
  const down = (control) => ({ type: 'down', control });
  const up = (control) => ({ type: 'up', control });
  const move = (x, y) => ({ type: 'move', x, y });
  const inputs = [
    [1, [down('key:left'), move(240, 135)]],
    [3, [move(243, 130), down('mouse:1'), { type: 'blur' }, up('mouse:1'), up('key:z')]],
    [5, [move(-2, 131), { type: 'leave' }, { type: 'wheel', steps: -3 }, up('key:left')]],
    [
      1001,
      [
        { type: 'touch', finger: 1, x: 5, y: 6 },
        { type: 'drag', finger: 1, x: 7, y: 9 },
      ],
    ],
    [
      1003,
      [
        { type: 'lift', finger: 1 },
        { type: 'cancel', finger: 0 },
      ],
    ],
    [1057, [{ type: 'connect', pad: 2 }, down('button:a@2')]],
    [
      1059,
      [
        { type: 'axis', pad: 2, axis: 'lefty', value: -127 },
        { type: 'disconnect', pad: 2 },
      ],
    ],
    [1061, [0.1, 'é', true, undefined].map((value) => ({ type: 'tune', name: 'jump', value }))],
    [431999, [{ type: 'push', name: 'Again' }, down('key:left')]],
  ];
  const text =
    'AfkBGRELB1tbImtleTpsZWZ0IixbIm1vdmUiXSwibW91c2U6MSIsWyJibHVyIl0sImtleTp6IixbInVwIiwia2V5OnoiXSxbImxlYXZlIl0sWyJ3aGVlbCJdLFsidG91Y2giLDFdLFsiZHJhZyIsMV0sWyJsaWZ0IiwxXSxbImNhbmNlbCIsMF0sWyJjb25uZWN0IiwyXSwiYnV0dG9uOmFAMiIsWyJheGlzIiwyLCJsZWZ0eSJdLFsiZGlzY29ubmVjdCIsMl0sWyJ0dW5lIiwianVtcCJdLFsicHVzaCIsIkFnYWluIl1dLFswLjEsIsOpIix0cnVlLG51bGxdXQEcAThUHIxVqMSo--Dh4Pvg4eDhAAAA--DXAwABAgMABAUGBwiSkw0JAuAD2QPvAwUKDv0BjgKXAgwMEg';
  expect(decodeInput(text, 432000)).toStrictEqual(inputs);
});

test.each([
  ['"key:meta"', { kinds: ['key:meta'], steps: [1] }],
  ['"button:a@4"', { kinds: [['up', 'button:a@4']], steps: [1] }],
  ['the pad of "connect" cannot be 4', { kinds: [['connect', 4]], steps: [1] }],
  ['the axis of "axis" cannot be "z"', { kinds: [['axis', 0, 'z']], steps: [1], xs: [0] }],
  ['cannot be 128', { kinds: [['axis', 0, 'leftx']], steps: [1], xs: [128, 2] }],
  ['"constructor" is no kind of event', { kinds: [['constructor']], steps: [1] }],
  ['a list or an object', { kinds: [['tune', 'a']], values: [{}], steps: [1] }],
  ['after its last tick, 10', { kinds: ['key:a'], steps: [6] }],
  ['cut off', { kinds: ['key:a'], steps: [0] }],
  ['cut off', { kinds: ['key:a'], steps: [29] }],
  ['cut off', { kinds: ['key:a'], steps: [1], xs: [1] }],
  ['cut off', { kinds: [['wheel']], steps: [1], xs: [...Array(9).fill(255), 1] }],
  ['over 2000 kinds', { kinds: Array(2001).fill('key:a'), steps: [1] }],
  ['tick 1 has over 10000 events', { kinds: ['key:a'], steps: [1, ...Array(10_000).fill(0)] }],
  ['over 2000000 events', { kinds: ['key:a'], steps: Buffer.alloc(2_000_001) }],
  ['too large', { kinds: [], steps: Buffer.alloc(6_000_001) }],
  ['newer version', { version: 2, kinds: [], steps: [] }],
])('input is refused with %s', (message, parts) => {
  expect(() => decodeInput(handMade(parts), 10)).toThrow(message);
});

test('text that was cut or changed is refused, or is still input that a run can take', () => {
  fc.assert(
    fc.property(anyInput, fc.nat(), fc.constantFrom(...'AQg_9%'), (inputs, place, character) => {
      const text = encodeInput(inputs);
      const at = place % text.length;
      expect(() => decodeInput(text.slice(0, at), MAX_REPLAY_TICKS)).toThrow('damaged');
      let read;
      try {
        read = decodeInput(text.slice(0, at) + character + text.slice(at + 1), MAX_REPLAY_TICKS);
      } catch (error) {
        expect(error).toBeInstanceOf(ProjectError);
        return;
      }
      expect(decodeInput(encodeInput(read), MAX_REPLAY_TICKS)).toEqual(read);
    }),
  );
});

test.each([[[2]], [[-1]], [[3, 3]], [[5, 3]]])('input on ticks %j is not written', (ticks) => {
  expect(() => encodeInput(ticks.map((tick) => [tick, [{ type: 'leave' }]]))).toThrow('odd ticks');
});
