import { readScore, type Score } from '../../audio/score';
import type { FullSynth } from '../../audio/synth';
import { addInto, hertzOf, silence, synthesise, type Samples } from './synthesis';
import type { Work } from './work';

/** The part of its written length that a note is held for, so that a repeated one is heard as two. */
const HELD = 0.8;

/** Plays a score into samples. Each different note is synthesised once. */
export function* perform(score: Score, sampleRate: number): Work<Samples> {
  const { duration, instruments, notes } = readScore('song', score);
  const different = new Map<string, { synth: FullSynth; times: number[] }>();
  for (const note of notes) {
    const instrument = instruments[note.track];
    const frequency = note.midi > 0 ? hertzOf(note.midi) : instrument.frequency;
    const hold =
      score.tracks[note.track].hold ?? Math.max(0, note.duration * HELD - instrument.attack);
    const key = `${note.track} ${frequency} ${hold}`;
    if (!different.has(key)) {
      different.set(key, { synth: { ...instrument, frequency, hold }, times: [] });
    }
    different.get(key)!.times.push(note.time);
  }
  yield notes.length * 20;

  const whole = silence(duration, sampleRate);
  for (const { synth, times } of different.values()) {
    const part = yield* synthesise(synth, sampleRate);
    for (const time of times) yield* addInto(whole, part, Math.round(time * sampleRate), 1);
  }
  return whole;
}
