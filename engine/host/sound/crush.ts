import { FULL_BITS } from '../../audio/mix';
import { COPY_COST, SLICE, type Work } from './work';

/** A copy of a sound with fewer bits a sample, and each sample held `downsample` times as long. */
export function* crush(source: AudioBuffer, bits: number, downsample: number): Work<AudioBuffer> {
  const { length, numberOfChannels, sampleRate } = source;
  const crushed = new AudioBuffer({ length, numberOfChannels, sampleRate });
  const levels = 2 ** (Math.min(bits, FULL_BITS) - 1);
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const [from, to] = [source.getChannelData(channel), crushed.getChannelData(channel)];
    for (let start = 0; start < length; start += SLICE) {
      const end = Math.min(start + SLICE, length);
      for (let i = start; i < end; i++) {
        to[i] = Math.round(from[i - (i % downsample)] * levels) / levels;
      }
      yield (end - start) * COPY_COST;
    }
  }
  return crushed;
}
