import { Random } from '../../../engine/math/random';
import { logTargets } from './log-targets';
import { Mutator } from './mutate';
import { projectTargets } from './project-targets';

/** A parser, and some input that it accepts. */
export interface Target {
  samples: string[];
  /** Makes the parser's input of a sample. It throws for one that has lost its shape. */
  pack?: (sample: string) => Buffer;
  /** `folder` is for files. */
  read: (bytes: Buffer, folder: string) => unknown;
}

export const targets: Record<string, Target> = { ...projectTargets, ...logTargets };

const STRETCHED = 0.25;

export function inputOf(target: string, sample: string): Buffer {
  return (targets[target].pack ?? Buffer.from)(sample);
}

/** The input that a seed stands for. A stretch adds about `room` characters. */
export function mutant(target: string, seed: number, room: number) {
  const random = new Random(seed);
  for (;;) {
    const mutator = new Mutator(random, room);
    const stretches = random.bool(STRETCHED);
    let sample = random.choice(targets[target].samples)!;
    if (!stretches || random.bool(0.3)) sample = mutator.damage(sample);
    if (stretches) sample = mutator.stretch(sample);
    let bytes;
    try {
      bytes = inputOf(target, sample);
    } catch {
      continue;
    }
    // What packing adds, such as a zip's headers, gets its share of damage.
    if (!stretches && random.bool(targets[target].pack ? 0.35 : 0.05))
      bytes = Buffer.from(mutator.damage(bytes.toString('latin1')), 'latin1');
    return { bytes, steps: mutator.steps };
  }
}
