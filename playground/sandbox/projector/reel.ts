import type { Frame } from '../../../engine/graphics/frame';
import { Unpacker } from '../../../engine/graphics/packet';
import { History } from '../../../engine/graphics/renderer/history';
import type { Footage, Still } from '../footage';

/** One simulation's latest frames, and what rebuilds their persistent layers. */
export class Reel {
  readonly history = new History();
  /** By tick, in order. */
  readonly stills = new Map<number, Still & { frame: Frame }>();
  readonly #unpacker = new Unpacker();

  constructor(readonly run: number) {}

  /** Takes more footage, and lets go of the frames before `keepFrom`. Returns the new frames. */
  add({ packet, labels }: Footage, keepFrom: number): Frame[] {
    const frames = this.#unpacker.unpack(packet);
    for (const [index, frame] of frames.entries()) {
      const { tick, still } = labels[index];
      this.history.add(tick, frame);
      if (still) this.stills.set(tick, { ...still, frame });
    }
    for (const tick of this.stills.keys()) {
      if (tick >= keepFrom) break;
      this.stills.delete(tick);
    }
    this.history.keepFrom(keepFrom);
    return frames;
  }

  /** Saves painting again, on the way to a tick, what the run's other simulations have painted. */
  borrowFrom(reels: Iterable<Reel>, tick: number): void {
    for (const { run, history } of reels) if (run === this.run) this.history.borrow(history, tick);
  }
}
