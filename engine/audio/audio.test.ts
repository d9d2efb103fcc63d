import fc from 'fast-check';
import { expect, test } from 'vitest';
import { an, GameObject } from '../api';
import { newGame } from '../testing/game';

const tone = (seconds: number, options = {}) =>
  an.audio.sound({ attack: 0, hold: seconds, release: 0 }, options);

test('a voice ends on the exact tick, which its pitch and the master pitch bring nearer', () => {
  for (const [pitch, master, ticks] of [
    [1, 1, 36],
    [2, 1, 18],
    [2, 0.25, 72],
  ]) {
    const { run } = newGame();
    an.audio.pitch = master;
    const voice = an.audio.play(tone(0.3), { pitch });
    run(ticks - 1);
    expect([voice.playing, voice.ended]).toEqual([true, false]);
    run(1);
    expect([voice.playing, voice.ended, voice.position]).toEqual([false, true, 0.3]);
  }
});

test('slow motion and hit-stop do not hold sound back, and a master pitch of 0 does', () => {
  const { run } = newGame();
  const voice = an.audio.play(tone(5), { offset: 1 });
  an.hitStop(1);
  run(60);
  an.audio.pitch = 0;
  run(60);
  expect(voice.position).toBeCloseTo(1.5);
});

test('a loop goes back to its loopStart, and plays out once told not to loop', () => {
  const { run } = newGame();
  const voice = an.audio.play(tone(1, { loopStart: 0.75 }), { loop: true });
  run(132);
  expect(voice.position).toBeCloseTo(0.85);
  voice.loop = false;
  run(18);
  expect(voice.ended).toBe(true);
});

test('a voice can be paused, moved and resumed, but not once it has ended', () => {
  const { run } = newGame();
  const voice = an.audio.play(tone(1));
  voice.pause();
  voice.position = 0.5;
  run(200);
  expect([voice.playing, voice.ended, voice.position]).toEqual([false, false, 0.5]);
  voice.resume();
  run(30);
  expect(voice.position).toBeCloseTo(0.75);
  voice.stop();
  voice.position = 0;
  voice.resume();
  expect(voice.playing).toBe(false);
});

test('a fade lands on its volume, and a fade-out ends on time though asked for in every tick', () => {
  const { run } = newGame();
  const voice = an.audio.play(tone(1), { loop: true });
  voice.fade(0.2, 0.5);
  run(30);
  expect(voice.volume).toBeCloseTo(0.6);
  run(40);
  expect(voice.volume).toBe(0.2);
  for (let tick = 0; tick < 60; tick++) {
    expect(voice.playing).toBe(true);
    voice.stop({ fadeOut: 0.5 });
    run(1);
  }
  expect(voice.ended).toBe(true);
});

test('a voice stops with its owner', () => {
  const { run } = newGame();
  const owner = an.add(new GameObject());
  const voice = an.audio.play(tone(1), { loop: true, owner });
  owner.kill();
  run(1);
  expect(voice.ended).toBe(true);
});

test('stop takes one sound or all of them, and leaves the music to stopMusic', () => {
  newGame();
  const [a, b] = [tone(1), tone(2)];
  const music = [an.audio.playMusic(a), an.audio.playMusic(b, { channel: 1 })];
  const voices = [an.audio.play(a), an.audio.play(b), ...music];
  const playing = () => voices.map((voice) => Number(voice.playing)).join('');
  an.audio.stop(a);
  expect(playing()).toBe('0111');
  an.audio.stop();
  expect(playing()).toBe('0011');
  an.audio.stopMusic();
  expect([playing(), an.audio.music]).toEqual(['0000', undefined]);
});

test('new music replaces the old at once in an.audio.music, and in the ear after the crossfade', () => {
  const { run } = newGame();
  const old = an.audio.playMusic(tone(0.1));
  const next = an.audio.playMusic(tone(0.2), { crossfade: 1 });
  expect(an.audio.music).toBe(next);
  run(119);
  expect(old.playing).toBe(true);
  run(1);
  expect([old.playing, next.playing]).toEqual([false, true]);
});

test('a flood of sounds takes the oldest voices, spares loops and music, and does not pile up', () => {
  const { simulation, run } = newGame();
  const twice = tone(9, { maxVoices: 2 });
  const three = [1, 2, 3].map(() => an.audio.play(twice));
  expect(three.map((voice) => voice.playing)).toEqual([false, true, true]);

  const kept = [an.audio.playMusic(tone(8)), an.audio.play(tone(7), { loop: true })];
  const sounds = Array.from({ length: 50 }, (_, i) => tone(1 + i / 100));
  an.action(() => sounds.forEach((sound) => an.audio.play(sound)));
  run(40);
  expect(kept.every((voice) => voice.playing)).toBe(true);
  expect(simulation.mix().voices.length).toBeLessThanOrEqual(256);
});

test('varied pitches and shuffles follow the seed, and leave an.random and the hash alone', () => {
  const play = (seed: number) => {
    const { simulation, run } = newGame(undefined, { seed });
    const pitch = an.audio.play(tone(1), { pitch: [0.5, 2] }).pitch;
    an.audio.playlist([tone(0.1), tone(0.2), tone(0.3)], { shuffle: true }).play();
    run(120);
    return { pitch, hash: simulation.hash() };
  };
  const silent = newGame();
  silent.run(120);
  expect(play(1)).toEqual({ pitch: play(1).pitch, hash: silent.simulation.hash() });
  expect(play(2).pitch).not.toBe(play(1).pitch);
});

test('a mix is the same whether or not earlier ones were taken', () => {
  const deed = fc.tuple(fc.nat(5), fc.nat(12));
  fc.assert(
    fc.property(fc.array(deed, { maxLength: 30 }), (deeds) => {
      const mixAfter = (listening: boolean) => {
        const { simulation, run } = newGame();
        let voice = an.audio.playMusic(tone(0.3));
        for (const [kind, ticks] of deeds) {
          if (kind < 2) voice = an.audio.play(tone(0.01 + kind / 5), { pitch: [0.5, 2] });
          if (kind === 2) voice.pause();
          if (kind === 3) voice.resume();
          if (kind === 4) voice.position = 0.1;
          if (kind === 5) voice.stop({ fadeOut: 0.05 });
          run(ticks);
          if (listening) simulation.mix();
        }
        return simulation.mix();
      };
      expect(mixAfter(true)).toEqual(mixAfter(false));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a song lays out notes, chords, holds and rests, and repeats its shorter tracks', () => {
  newGame();
  const song = an.audio.song({
    tempo: 60,
    tracks: [{ notes: 'C4 - . | F#3+Bb3 A4' }, { notes: 'x -', waveform: 'noise' }],
  });
  expect(song.duration).toBe(2.5);
  expect(song.notes.map((note) => Object.values(note).join(' '))).toEqual([
    '0 60 0 1',
    '1 0 0 1',
    '1 0 1 1',
    '0 54 1.5 0.5',
    '0 58 1.5 0.5',
    '0 69 2 0.5',
    '1 0 2 0.5',
  ]);
});

test.each([
  [() => an.audio.sound({ frequncy: 1 }), "audio.sound: unknown option 'frequncy'"],
  [() => an.audio.sound({ waveform: 'sin' }), "waveform must be one of 'sine'"],
  [() => an.audio.sound({ frequency: 'H4' }), 'frequency must be hertz or a note'],
  [() => an.audio.sound({ release: 200 }), 'release must be from 0 to 10, but is 200'],
  [() => an.audio.sound(440), "source must be a file's name or a synth"],
  [() => tone(1, { loopStart: 1 }), 'loopStart must be less than'],
  [() => an.audio.song({ tracks: [{ notes: 'C4 D' }] }), "track 0: step 1 is 'D'"],
  [() => an.audio.song({ tracks: [] }), 'tracks must hold 1 to 16 items'],
  [() => an.audio.play({ frequency: 440 }), 'made by an.audio.sound'],
  [() => an.audio.play(tone(1), 0.5), 'audio.play: options must be an object'],
  [() => an.audio.play(tone(1), { pitch: NaN }), 'pitch must be a finite number'],
  [() => (an.audio.play(tone(1)).volume = -1), 'voice: volume must be at least 0'],
  [() => an.audio.playMusic(tone(1), { channel: 8 }), 'channel must be a whole number from 0 to 7'],
  [() => an.audio.stop(undefined), 'audio.stop: options must be an object'],
  [() => an.audio.playlist([tone(1), undefined]), 'audio.playlist: track 1 must be'],
])('a wrong argument is named: %#', (mistake, message) => {
  newGame();
  expect(mistake).toThrow(message);
});

test('two sounds of one source neither stop nor crowd out each other', () => {
  newGame();
  const [low, high] = [tone(1, { pitch: 0.5 }), tone(1, { pitch: 2, maxVoices: 1 })];
  const voices = [low, high].map((sound) => an.audio.play(sound));
  expect(voices.map(({ ended }) => ended)).toEqual([false, false]);
  an.audio.stop(low);
  expect(voices.map(({ ended }) => ended)).toEqual([true, false]);
});
