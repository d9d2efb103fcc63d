import fc from 'fast-check';
import { axisNames, gamepadControls, keyControls, onPad } from '../../engine/input/controls';
import type { InputEvent } from '../../engine/input/events';
import { encodeInput } from '../replay/input-codec';
import type { Replay, TimedInput } from '../replay/replay';
import { hashedTicks } from '../replay/tape';

const type = fc.constantFrom;
const pad = fc.nat(3);
const finger = fc.oneof(fc.nat(1), fc.nat(255));
const far = fc.oneof(fc.nat(480), fc.integer({ min: -(2 ** 30), max: 2 ** 30 }));
const halves = fc.string({ unit: fc.constantFrom('\ud800', '\udc00', '"', '\n', '\ufeff', 'é') });
const name = fc.oneof(fc.constantFrom('speed', 'key:a', '__proto__'), halves);
const number = fc.double({ noNaN: true, noDefaultInfinity: true });
const control = fc.oneof(
  fc.constantFrom('key:a', 'mouse:1', 'mouse:3'),
  fc.constantFrom(...keyControls.values(), ...gamepadControls),
  fc.tuple(fc.constantFrom(...gamepadControls), pad).map((pair) => onPad(...pair)),
);
const value = fc.oneof(number, name, fc.boolean(), fc.constantFrom(undefined, -0, 0, ''));
const tilt = fc.integer({ min: -127, max: 127 });

const anyEvent = fc
  .oneof(
    { weight: 4, arbitrary: fc.record({ type: type('down', 'up'), control }) },
    fc.record({ type: type('move'), x: far, y: far }),
    fc.record({ type: type('leave', 'blur') }),
    fc.record({ type: type('wheel'), steps: far }),
    fc.record({ type: type('touch', 'drag'), finger, x: far, y: far }),
    fc.record({ type: type('lift', 'cancel'), finger }),
    fc.record({ type: type('connect', 'disconnect'), pad }),
    fc.record({ type: type('axis'), pad, axis: fc.constantFrom(...axisNames), value: tilt }),
    fc.record({ type: type('tune'), name, value }),
    fc.record({ type: type('push'), name }),
  )
  .map((event): InputEvent => ({ ...event }));

/** Every event that there can be, in any order, however unlikely. */
export const anyInput: fc.Arbitrary<TimedInput[]> = fc
  .array(fc.tuple(fc.oneof(fc.nat(30), fc.nat(3000)), fc.array(anyEvent, { minLength: 1 })))
  .map((entries) => {
    let tick = -1;
    return entries.map(([wait, events]) => [(tick += 2 + wait * 2), events]);
  });

/** Its tuning has plain names, and some of its hashes may be missing. */
export const anyReplay: fc.Arbitrary<Replay> = anyInput.chain((inputs) => {
  const ticks = (inputs.at(-1)?.[0] ?? 1) + 1;
  const hash = fc.string({ unit: type(...'0123456789abcdef'), minLength: 16, maxLength: 16 });
  const fields = {
    seed: fc.maxSafeInteger(),
    tuning: fc.constantFrom({}, { speed: 0.1, mode: 'a "b"', debug: false }),
    ticks: fc.constant(ticks),
    input: fc.constant(encodeInput(inputs)),
    hashes: fc
      .oneof(fc.constant(hashedTicks(ticks)), fc.subarray(hashedTicks(ticks)))
      .chain((kept) => fc.tuple(...kept.map((tick) => fc.tuple(fc.constant(tick), hash)))),
    moment: fc.integer({ min: 1, max: ticks / 2 }).map((frame) => frame * 2),
  };
  const requiredKeys = ['seed', 'tuning', 'ticks', 'input', 'hashes'] as const;
  return fc.record(fields, { requiredKeys: [...requiredKeys] }).map((replay) => ({ ...replay }));
});
