// Made-up play, as irregular as a person's, for measuring the size of recordings.
import type { Control } from '../../engine/input/controls';
import type { InputEvent } from '../../engine/input/events';
import { Random } from '../../engine/math/random';
import { encodeInput } from '../replay/input-codec';
import type { Replay, TimedInput } from '../replay/replay';
import { hashedTicks } from '../replay/tape';

type Timed = [frame: number, event: InputEvent];

const FRAMES = 60;
const GAME_KEYS = ['left', 'right', 'up', 'down', 'space', 'z', 'x', 'lshift'];

/** Four presses a second, at any moment, of any key that is up. One in four is held for long. */
export function keyboardPlay(seconds: number, seed = 1, keys = GAME_KEYS): TimedInput[] {
  const random = new Random(seed);
  const last = seconds * FRAMES - 1;
  const starts = Array.from({ length: seconds * 4 }, () => random.int(0, last - 1));
  const heldUntil = new Map(keys.map((key) => [`key:${key}` as Control, -1]));
  const events = starts
    .sort((a, b) => a - b)
    .flatMap((frame): Timed[] => {
      const free = [...heldUntil].filter(([, until]) => until < frame);
      const [control] = random.choice(free.length > 0 ? free : [...heldUntil]);
      const length = random.int(0, 3) === 0 ? random.int(12, 70) : random.int(3, 11);
      heldUntil.set(control, Math.min(last, frame + length));
      return press(control, frame, heldUntil.get(control)!);
    });
  return byTick(events);
}

/** A mouse that never rests: it swings from target to target, shakes, and clicks twice a second. */
export function mousePlay(seconds: number, seed = 1): TimedInput[] {
  const random = new Random(seed);
  const events: Timed[] = [];
  const at = { x: 240, y: 135 };
  const [target, speed, shown] = [{ ...at }, { x: 0, y: 0 }, { ...at }];
  for (let frame = 0, nextClick = 10; frame < seconds * FRAMES; frame++) {
    if (random.int(0, 24) === 0) [target.x, target.y] = [random.int(0, 479), random.int(0, 269)];
    const before = { ...shown };
    for (const axis of ['x', 'y'] as const) {
      speed[axis] = speed[axis] * 0.85 + (target[axis] - at[axis]) * 0.015;
      at[axis] += speed[axis] * random.float(0.8, 1.2);
      shown[axis] = Math.round(at[axis] + random.float(-1.5, 1.5));
    }
    if (shown.x === before.x && shown.y === before.y) shown.x++;
    events.push([frame, { type: 'move', ...shown }]);
    if (frame < nextClick || frame + 10 >= seconds * FRAMES) continue;
    events.push(...press('mouse:1', frame, frame + random.int(3, 9)));
    nextClick = frame + random.int(10, 50);
  }
  return byTick(events);
}

/** A shared replay of some input, with hashes that are as random as real ones. */
export function madeUpReplay(inputs: TimedInput[], seconds: number): Replay {
  const random = new Random(seconds);
  const ticks = seconds * FRAMES * 2;
  const hash = (): string =>
    Array.from({ length: 16 }, () => random.int(0, 15).toString(16)).join('');
  const hashes: Replay['hashes'] = hashedTicks(ticks).map((tick) => [tick, hash()]);
  return { seed: 1, tuning: {}, ticks, input: encodeInput(inputs), hashes, moment: ticks - 2 };
}

function press(control: Control, from: number, to: number): Timed[] {
  return [
    [from, { type: 'down', control }],
    [to, { type: 'up', control }],
  ];
}

function byTick(events: Timed[]): TimedInput[] {
  const inputs: TimedInput[] = [];
  for (const [frame, event] of events.sort(([a], [b]) => a - b)) {
    if (inputs.at(-1)?.[0] !== frame * 2 + 1) inputs.push([frame * 2 + 1, []]);
    inputs.at(-1)![1].push(event);
  }
  return inputs;
}
