import fc from 'fast-check';
import { expect, test } from 'vitest';
import { an } from '../api';
import { newGame } from '../testing/game';

function newPlaylist(lengths: number[], options = {}, seed = 1) {
  const game = newGame(undefined, { seed });
  const tracks = lengths.map((hold) => an.audio.sound({ attack: 0, hold, release: 0 }));
  const list = an.audio.playlist(tracks, options);
  list.play();
  return { ...game, list };
}

test('it moves on by itself and wraps, losing no time between tracks', () => {
  const { list, run } = newPlaylist([0.101, 0.202]);
  run(13);
  expect([list.index, list.current]).toEqual([1, list.tracks[1]]);
  run(1200 - 13);
  expect(list.index).toBe(0);
  expect(list.voice.position).toBeCloseTo(10 % 0.303, 6);
  expect(an.audio.music).toBe(list.voice);
});

test('a list that does not loop plays its last track out, and is then ready to start again', () => {
  const { list, run } = newPlaylist([1, 1], { loop: false, crossfade: 0.25 });
  run(209);
  expect([list.playing, list.index]).toEqual([true, 1]);
  run(2);
  expect([list.playing, list.index]).toEqual([false, 0]);
});

test('a crossfade starts the next track early, but by no more than half a track', () => {
  const { list, run } = newPlaylist([1, 1], { crossfade: 30 });
  const first = list.voice;
  run(59);
  expect(list.index).toBe(0);
  run(2);
  expect([list.index, first.playing]).toEqual([1, true]);
});

test('next and previous wrap, and play jumps to a track', () => {
  const { list } = newPlaylist([1, 2, 3]);
  const indices = ['previous', 'next', 'next'].map((move) => (list[move](), list.index));
  expect(indices).toEqual([2, 0, 1]);
  list.play(2);
  expect(an.audio.music.sound.duration).toBe(3);
});

test.each([
  ['its own stop', (list) => list.stop({ fadeOut: 0.5 })],
  ["its voice's stop", (list) => list.voice.stop()],
  ['stopMusic', () => an.audio.stopMusic()],
  ['other music', (list) => an.audio.playMusic(list.tracks[1], { loop: false })],
])('after %s it starts no more tracks', (_, stop) => {
  const { list, run, simulation } = newPlaylist([0.2, 0.2]);
  stop(list);
  run(120);
  expect([list.playing, list.index, simulation.mix().voices]).toEqual([false, 0, []]);
});

test('each shuffled round has every track once, and none comes twice running', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 6 }), fc.nat(), (count, seed) => {
      const { list } = newPlaylist(Array(count).fill(1), { shuffle: true }, seed);
      const order = Array.from({ length: count * 30 }, () => [list.index, list.next()][0]);
      const rounds = Array.from({ length: 30 }, (_, i) => order.slice(i * count, (i + 1) * count));
      expect(rounds.every((round) => new Set(round).size === count)).toBe(true);
      expect(order.some((index, i) => index === order[i - 1])).toBe(false);
      expect(new Set(rounds.map(String)).size > 1).toBe(count > 2);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('turning shuffle on and off keeps the current track, and then goes on in order', () => {
  const { list } = newPlaylist([1, 2, 3, 4, 5]);
  const { voice } = list;
  list.shuffle = true;
  expect(list.index).toBe(0);
  expect(list.voice).toBe(voice);
  list.next();
  const { index } = list;
  list.shuffle = false;
  list.next();
  expect(list.index).toBe((index + 1) % 5);
});
