import { parseBuffer, type IFormat } from 'music-metadata';

/** A file is decoded whole, and ten minutes of stereo take 230 MB. */
const MAX_SECONDS = 600;

/** The codecs that browsers decode, by container. WAVs of over 16 bits are coded 65534. */
const PLAYABLE: Record<string, RegExp | undefined> = {
  WAVE: /^(PCM|IEEE_FLOAT|ALAW|MULAW|non-PCM \(65534\))$/,
  Ogg: /^(Vorbis|Opus)/,
  MPEG: /Layer 3$/,
};

/** A sound file's length in seconds. Rejects, saying why, if the bytes are not a sound. */
export async function measureSound(bytes: Uint8Array): Promise<number> {
  const parsing = parseBuffer(bytes, undefined, { duration: true, skipCovers: true });
  const format = (await parsing.catch(() => undefined))?.format;
  const codecs = PLAYABLE[format?.container ?? ''];
  if (!format || !codecs) throw new Error('what it holds is not WAV, Ogg or MP3');
  const codec = format.bitsPerSample === 64 ? '64-bit' : format.codec;
  if (codec && !codecs.test(codec)) {
    throw new Error(`it is coded as ${codec}. Save it as 16-bit WAV, Ogg Vorbis, Opus or MP3`);
  }
  const seconds = (format.duration ?? 0) - encoderSilence(bytes, format);
  if (!(seconds > 0)) throw new Error('it is empty or cut short');
  if (seconds > MAX_SECONDS) throw new Error(`it is longer than ${MAX_SECONDS / 60} minutes`);
  return seconds;
}

/**
 * The seconds that an MP3's encoder added at its two ends. Browsers cut them off if a LAME header
 * in the first frame counts them, but music-metadata leaves them in.
 */
function encoderSilence(bytes: Uint8Array, { container, sampleRate }: IFormat): number {
  if (container !== 'MPEG' || !sampleRate) return 0;
  const text = (from: number, count: number): string =>
    String.fromCharCode(...bytes.subarray(from, from + count));
  let frame = 0;
  while (text(frame, 3) === 'ID3') {
    frame +=
      10 + bytes.subarray(frame + 6, frame + 10).reduce((size, byte) => size * 128 + byte, 0);
  }
  const header = /((?:Xing|Info).{4,116}?)(?:LAME|Lavf|Lavc)/s.exec(text(frame, 200));
  if (!header) return 0;
  const counts = frame + header.index + header[1].length + 21;
  const [high = 0, middle = 0, low = 0] = bytes.subarray(counts, counts + 3);
  const [delay, padding] = [(high << 4) | (middle >> 4), ((middle & 15) << 8) | low];
  return (delay + padding) / sampleRate;
}
