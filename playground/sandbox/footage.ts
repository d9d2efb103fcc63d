import type { HasherState } from '../../engine/core/hash';
import type { Simulation } from '../../engine/core/simulation';
import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../../engine/core/time';
import type { Frame, Matrix } from '../../engine/graphics/frame';
import type { Packer, Packet } from '../../engine/graphics/packet';
import type { TracePoint } from '../../engine/ui/trace';
import { worldView } from '../inspector/probe/outlines';
import { HASH_EVERY, type TimedInput } from '../replay/replay';
import { MAX_TEXT_LENGTH } from '../runtime/console-lines';
import { shortened } from '../runtime/rows';

/** How far back a run's frames are kept, and how far ahead its traces are found. */
export const KEPT_TICKS = 10 * TICKS_PER_SECOND;

export type Readouts = [label: string, text: string][];

/** What a simulation is asked to do. */
export interface Stretch {
  to: number;
  inputs: TimedInput[];
  /** Whole frames are wanted from this tick on, and the last one always. Without it, none is. */
  stillsFrom?: number;
  /** A tick to hash, besides those that every replay hashes. */
  hashAt?: number;
}

/** What goes with a whole frame, so that its moment can be shown again with no simulation. */
export interface Still {
  hashStart: HasherState;
  readouts: Readouts;
  /** From the world to the screen. */
  view: Matrix;
}

/** What a stretch of ticks leaves behind. */
export interface Footage {
  /** The last frame that was finished. */
  tick: number;
  packet: Packet;
  /** One for each of the packet's frames. Those with no still only mark persistent layers. */
  labels: { tick: number; still?: Still }[];
  hashes: [tick: number, hash: string][];
  traces: [tick: number, points: TracePoint[]][];
}

/**
 * Runs a stretch, or as much of it as comes before `enough`, which is asked after every tick. If the
 * script throws, the frames before that are given too.
 */
export function film(
  simulation: Simulation,
  packer: Packer,
  { to, inputs, stillsFrom, hashAt }: Stretch,
  enough: () => boolean,
): { footage: Footage; failure?: { thrown: unknown } } {
  const { graphics, traces } = simulation.engine;
  const events = new Map(inputs);
  const frames: Frame[] = [];
  const notes: Omit<Footage, 'packet'> = {
    tick: simulation.tick,
    labels: [],
    hashes: [],
    traces: [],
  };
  let failure: { thrown: unknown } | undefined;
  try {
    for (let stop = false; !stop && simulation.tick < to;) {
      simulation.step(events.get(simulation.tick + 1));
      const { tick } = simulation;
      const isLate = enough();
      if (tick % TICKS_PER_FRAME !== 0) continue;
      stop = isLate || tick === to;
      notes.tick = tick;
      if (tick % HASH_EVERY === 0 || tick === hashAt) notes.hashes.push([tick, simulation.hash()]);
      if (traces.points.length > 0) notes.traces.push([tick, traces.points]);
      if (stillsFrom === undefined) continue;
      const { lateMark } = graphics.compositor;
      if (lateMark) {
        frames.push(lateMark);
        notes.labels.push({ tick: tick - 1 });
      }
      const still = stop || tick >= stillsFrom ? stillOf(simulation) : undefined;
      const frame = still ? simulation.frame() : graphics.lastingFrame();
      if (!frame) continue;
      frames.push(frame);
      notes.labels.push({ tick, still });
    }
  } catch (thrown) {
    failure = { thrown };
  }
  return { footage: { ...notes, packet: packer.pack(frames) }, failure };
}

function stillOf(simulation: Simulation): Still {
  const { engine } = simulation;
  const fitted = (text: string): string => shortened(text, MAX_TEXT_LENGTH);
  return {
    hashStart: simulation.hashStart(),
    readouts: engine.panel.readouts.map(([label, text]) => [fitted(label), fitted(text)]),
    view: worldView(engine),
  };
}
