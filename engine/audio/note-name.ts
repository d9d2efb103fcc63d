const SEMITONES_ABOVE_C = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** The MIDI number of a note such as `C4` (60), `F#3` or `Bb5`, or undefined if it is not one. */
export function midiOf(name: string): number | undefined {
  const [, letter, accidental, octave] = /^([A-Ga-g])([#b]?)([0-8])$/.exec(name) ?? [];
  if (!letter) return undefined;
  const natural = SEMITONES_ABOVE_C[letter.toUpperCase() as keyof typeof SEMITONES_ABOVE_C];
  return 12 * (Number(octave) + 1) + natural + 'b #'.indexOf(accidental || ' ') - 1;
}
