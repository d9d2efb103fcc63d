export type Curve = (x: number) => number;

/** A sum of sines at random phases, each faster and fainter than the one before. */
export function wave(random: Random, octaves: number, amplitude: number, frequency: number): Curve {
  const phases = Array.from({ length: octaves }, () => random.angle());
  return (x) =>
    phases.reduce((sum, phase, index) => {
      const octave = index + 1;
      return sum + (amplitude / (0.8 * octave)) * Math.sin(1.3 * frequency * octave * x + phase);
    }, 0);
}
