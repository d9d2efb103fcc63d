export interface Timing {
  /** Time spent in script, by the simulation and the renderer. */
  cpuMs: number;
  /** That, and the wait for the pixels. */
  frameMs: number;
  /** The most memory that a command held at once. */
  peakMb?: number;
}

/** Does a scene's work once more, and says how long it took. */
export type Sampler = () => Promise<Timing>;

export interface Result {
  /** The first sample, taken before any code or cache is warm. */
  cold: Timing;
  /** Of all the samples after that, or of that one if it is the only one. */
  median: Timing;
  /** The longest `frameMs` among those. */
  slowestMs: number;
}

/** Contenders take turns, so that whatever else slows the machine slows them all alike. */
export async function measure(
  samplers: Record<string, Sampler>,
  rounds: number,
): Promise<Record<string, Result>> {
  const runs = Object.entries(samplers).map(([name, sample]) => ({
    name,
    sample,
    timings: [] as Timing[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { sample, timings } of runs) timings.push(await sample());
  }
  return Object.fromEntries(
    runs.map(({ name, timings: [cold, ...later] }) => {
      const warm = later.length > 0 ? later : [cold];
      const [cpuMs, frameMs] = (['cpuMs', 'frameMs'] as const).map((key) =>
        median(warm.map((timing) => timing[key])),
      );
      const slowestMs = Math.max(...warm.map((timing) => timing.frameMs));
      return [name, { cold, median: { cpuMs, frameMs }, slowestMs }];
    }),
  );
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
