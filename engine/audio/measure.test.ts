import { expect, test } from 'vitest';
import { an } from '../api';
import { newGame } from '../testing/game';
import { assetsWith, encodedTones, wav } from './testing/files';

async function load(name: string, bytes: Uint8Array) {
  newGame(undefined, { assets: await assetsWith({ [name]: bytes }) });
  return an.audio.sound(`./${name}`);
}

test.each(
  Object.entries({
    ...encodedTones,
    '16-bit.wav': wav(0.25),
    '24-bit.wav': wav(0.25, undefined, 24),
    'float.WAV': wav(0.25, undefined, 32, 3),
    'misnamed.wav': encodedTones['tone.mp3'],
  }),
)('%s is as long as what was encoded', async (name, bytes) => {
  expect((await load(name, bytes)).duration).toBeCloseTo(0.25, 3);
});

test.each([
  ['empty.wav', new Uint8Array(), 'what it holds is not WAV, Ogg or MP3'],
  ['page.mp3', new TextEncoder().encode('<html>Not found</html>'), 'what it holds is not WAV'],
  ['header.wav', wav(0), 'it is empty or cut short'],
  ['adpcm.wav', wav(0.1, undefined, 16, 2), 'it is coded as ADPCM. Save it as'],
  ['song.flac', wav(0.1), 'its name must end in .wav'],
])('%s is refused with the reason', async (name, bytes, reason) => {
  await expect(load(name, bytes)).rejects.toThrow(`'./${name}' cannot be played: ${reason}`);
});

test('a missing file is named, beside those that there are', async () => {
  await load('coin.wav', wav(0.1));
  expect(() => an.audio.play('con.wav')).toThrow(
    "audio.play: the project has no file 'con.wav'. It has coin.wav",
  );
});
