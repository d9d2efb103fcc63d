import { checkOptions, checkString, checkWhole } from '../core/check';
import { checkBetween, checkList } from './checks';
import { midiOf } from './note-name';
import { readSynth, SYNTH_OPTIONS, type FullSynth, type Synth } from './synth';

/** One instrument of a {@link Score}, and what it plays. Without a `hold`, notes last as written. */
export interface ScoreTrack extends Synth {
  /**
   * Steps with spaces between: a note such as `C4`, `F#3` or `Bb5`, a chord such as `C4+E4+G4`, `x`
   * for a hit at the track's own `frequency`, `-` to hold the last note, or `.` to rest. A `|` is
   * only for the eye.
   */
  notes: string;
}

/** Music written as notes, for {@link Audio.song}. */
export interface Score {
  /** Beats a minute. @defaultValue `120` */
  tempo?: number;
  /** Steps in a beat: 2 makes each a quaver, and 4 a semiquaver. @defaultValue `2` */
  stepsPerBeat?: number;
  /** Up to 16 instruments that play together. The shorter ones repeat until the longest ends. */
  tracks: readonly ScoreTrack[];
}

/** One note of a {@link Song}. */
export interface SongNote {
  /** The index of its track. */
  readonly track: number;
  /** Its MIDI number, in semitones: 60 is `C4` and 69 is `A4`. It is 0 for an `x`. */
  readonly midi: number;
  /** Seconds from the start of the song. */
  readonly time: number;
  /** Its written length in seconds. */
  readonly duration: number;
}

/** A score, checked and laid out in time. */
export interface Arrangement {
  tempo: number;
  duration: number;
  instruments: FullSynth[];
  notes: SongNote[];
}

interface Line {
  steps: number;
  notes: { midi: number; step: number; steps: number }[];
}

const MAX_TRACKS = 16;
const MAX_SECONDS = 300;
const MAX_NOTES = 20_000;

export function readScore(call: string, score: Score): Arrangement {
  checkOptions(call, score, ['tempo', 'stepsPerBeat', 'tracks']);
  const { tempo = 120, stepsPerBeat = 2, tracks } = score;
  checkBetween(call, 'tempo', tempo, 10, 1000);
  checkWhole(call, 'stepsPerBeat', stepsPerBeat, 1, 16);
  checkList(call, 'tracks', tracks, MAX_TRACKS);
  const parts = tracks.map((track, index) => readTrack(`${call}: track ${index}`, track));
  const seconds = (steps: number): number => (steps * 60) / (tempo * stepsPerBeat);
  const total = Math.max(...parts.map(({ line }) => line.steps));
  if (seconds(total) > MAX_SECONDS) {
    throw new RangeError(`${call}: a song can last at most ${MAX_SECONDS} seconds`);
  }

  const notes: SongNote[] = [];
  parts.forEach(({ line }, track) => {
    for (let repeat = 0; repeat < total; repeat += line.steps) {
      for (const { midi, step, steps } of line.notes) {
        const start = repeat + step;
        if (start >= total) break;
        const duration = seconds(Math.min(steps, total - start));
        if (notes.push({ track, midi, time: seconds(start), duration }) > MAX_NOTES) {
          throw new RangeError(`${call}: a song can have at most ${MAX_NOTES} notes`);
        }
      }
    }
  });
  notes.sort((a, b) => a.time - b.time);
  const instruments = parts.map(({ instrument }) => instrument);
  return { tempo, duration: seconds(total), instruments, notes };
}

function readTrack(call: string, track: ScoreTrack): { instrument: FullSynth; line: Line } {
  checkOptions(call, track, ['notes', ...SYNTH_OPTIONS]);
  const { notes, ...synth } = track;
  checkString(call, 'notes', notes);
  return { instrument: readSynth(call, synth), line: readLine(call, notes) };
}

function readLine(call: string, text: string): Line {
  const words = text.match(/[^\s|]+/g);
  if (!words) throw new Error(`${call}: notes is empty`);
  const notes: Line['notes'] = [];
  let sounding: Line['notes'] = [];
  words.forEach((word, step) => {
    if (word === '-') return sounding.forEach((note) => note.steps++);
    sounding = (word === '.' ? [] : word.split('+')).map((name) => {
      const midi = name === 'x' ? 0 : midiOf(name);
      if (midi !== undefined) return { midi, step, steps: 1 };
      throw new Error(
        `${call}: step ${step} is '${word}', but must be a note such as C4, F#3 or Bb5, a chord such as C4+E4, or one of x - .`,
      );
    });
    for (const note of sounding) notes.push(note);
  });
  return { steps: words.length, notes };
}
