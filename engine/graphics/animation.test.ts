import { beforeEach, expect, test } from 'vitest';
import { an, Animation, colors } from '../api';
import { newGame } from '../testing/game';

let run, sheet, log;
beforeEach(() => {
  ({ run } = newGame());
  sheet = an.spritesheet(
    an.imageFromPixels(8, 1, () => colors.red),
    1,
    1,
  );
  log = [];
});

function logged(options) {
  const note = ({ frame }) => log.push(frame);
  const onStep = { 0: note, 1: note, 2: note };
  return an.add(
    new Animation(sheet, { frames: [4, 5, 6], onStep, onEnd: () => log.push('end'), ...options }),
  );
}

test.each([
  ['once', '4 5 6 end'],
  ['loop', '4 5 6 end 4 5 6 end 4'],
  ['bounce', '4 5 6 end 5 4 end 5 6'],
])('%s enters each step on time', (mode, expected) => {
  const animation = logged({ mode });
  run(72);
  expect(log.join(' ')).toBe(expected);
  expect(animation.finished).toBe(mode === 'once');
});

test('each step has its own delay, and a fast animation skips no callback', () => {
  const animation = logged({ delay: [0.1, 0.5] });
  const steps = [11, 1, 59, 1, 12].map((ticks) => (run(ticks), animation.step));
  expect(steps).toEqual([0, 1, 1, 2, 0]);
  log = [];
  animation.speed = 84;
  run(1);
  expect(log).toEqual([5, 6, 'end', 4]);
});

test('it can be stopped, moved and played again', () => {
  const animation = logged({ mode: 'once' });
  animation.stop();
  run(60);
  animation.setStep(99);
  animation.play();
  run(12);
  expect([log, animation.frame, animation.playing]).toEqual([[6, 'end'], 6, false]);
  animation.play();
  run(12);
  expect(log.slice(2)).toEqual([4, 5]);
});

test('wrong animations are named', () => {
  expect(() => new Animation(sheet, { frames: [8] })).toThrow('from 0 to 7, but is 8');
  expect(() => new Animation(sheet, { delay: 0 })).toThrow('delay must be above 0');
  expect(() => new Animation(sheet, { onStep: { 8: () => {} } })).toThrow('each step in onStep');
});

test('a loop that is stopped at its end goes round again when played', () => {
  const animation = logged({ onEnd: (self) => self.stop() });
  run(100);
  expect(animation.frame).toBe(6);
  animation.play();
  run(100);
  expect(log).toEqual([4, 5, 6, 4, 5, 6]);
});
