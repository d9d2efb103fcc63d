import { readFileSync } from 'node:fs';
import { Assets } from '../../assets/assets';
import { importExtras } from '../../assets/import-extras';

/** A quarter of a second at 440 Hz and half of full scale, by LAME (VBR, ID3v2), oggenc and opusenc. */
export const encodedTones = Object.fromEntries(
  ['tone.mp3', 'tone.ogg', 'tone.opus'].map((name) => [
    name,
    new Uint8Array(readFileSync(`engine/audio/testing/${name}`)),
  ]),
);

/** A mono WAV file of `wave(time)`. Format 1 is whole numbers, and 3 is floats. */
export function wav(
  seconds: number,
  wave: (time: number) => number = () => 0,
  bits = 16,
  format = 1,
) {
  const [rate, size] = [48_000, bits / 8];
  const count = Math.round(seconds * rate);
  const file = Buffer.alloc(44 + count * size);
  file.write('RIFF....WAVEfmt ....................data');
  const fields = [
    [4, file.length - 8, 4],
    [16, 16, 4],
    [20, format, 2],
    [22, 1, 2],
    [24, rate, 4],
    [28, rate * size, 4],
    [32, size, 2],
    [34, bits, 2],
    [40, count * size, 4],
  ];
  for (const [at, value, length] of fields) file.writeUIntLE(value, at, length);
  for (let i = 0; i < count; i++) {
    const sample = wave(i / rate);
    if (format === 3) file.writeFloatLE(sample, 44 + i * size);
    else file.writeIntLE(Math.round(sample * (2 ** (bits - 1) - 1)), 44 + i * size, size);
  }
  return new Uint8Array(file);
}

export const assetsWith = (files: Record<string, Uint8Array>) =>
  Assets.load(files, ['sounds'], importExtras);
