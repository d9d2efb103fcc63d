/** The level in decibels above which the mix is held down, and how firmly. */
const THRESHOLD = -3;
const RATIO = 20;
/** What gets past that is rounded off from this level on. */
const KNEE = 0.8;
/** The loudest input that the rounding covers. */
const RANGE = 4;

/** Nodes that pass a quiet mix unchanged, and keep a loud one from clipping. */
export function createLimiter(context: BaseAudioContext): { input: AudioNode; output: AudioNode } {
  const settings = { threshold: THRESHOLD, ratio: RATIO, knee: 0, attack: 0.002, release: 0.15 };
  const input = new DynamicsCompressorNode(context, settings);
  // A compressor turns everything up again, by an amount that the Web Audio specification fixes.
  const makeUp = 10 ** ((-0.6 * THRESHOLD * (1 - 1 / RATIO)) / 20);
  const scale = new GainNode(context, { gain: 1 / makeUp / RANGE });
  const curve = Float32Array.from({ length: 1025 }, (_, i) => rounded((i / 512 - 1) * RANGE));
  return { input, output: input.connect(scale).connect(new WaveShaperNode(context, { curve })) };
}

function rounded(sample: number): number {
  const over = Math.abs(sample) - KNEE;
  if (over <= 0) return sample;
  return Math.sign(sample) * (KNEE + (1 - KNEE) * Math.tanh(over / (1 - KNEE)));
}
