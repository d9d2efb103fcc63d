import { frameBytes, lastingPart, type Frame } from '../frame';
import { resourceBytes, type Resource } from '../resources';
import type { SavedLayer } from './pipeline';

/** Past either of these, reading the pixels back once is cheaper than keeping the commands. */
const FAR = { marks: 600, bytes: 32 << 20 };
/** Where frames may be shown again, no more than this is painted to reach one. */
const NEAR = { marks: 30, bytes: 256 << 10 };
/** Layers that take more than this are saved less often, in proportion. */
const CHEAP_TO_SAVE = 2 << 20;

/** What one frame leaves on the persistent layers. */
interface Mark {
  tick: number;
  frame: Frame;
  /** Of this mark and all before it. */
  totalBytes: number;
}

/** The persistent layers' pixels after the first `count` marks. */
export interface Checkpoint {
  count: number;
  /** That of the last of them. */
  tick: number;
  totalBytes: number;
  layers: SavedLayer[];
}

/** What it takes to rebuild one run's persistent layers as they were at a tick: saved pixels, and the marks since. */
export class History {
  /** In order. The marks begin after the first. */
  #checkpoints: Checkpoint[] = [{ count: 0, tick: 0, totalBytes: 0, layers: [] }];
  #marks: Mark[] = [];
  #totalBytes = 0;
  #keepFrom = Infinity;
  readonly #counted = new WeakSet<Resource>();

  /** How many marks there have been. */
  get count(): number {
    return this.#checkpoints[0].count + this.#marks.length;
  }

  /** Whether so much waits to be painted that it should be, shown or not. */
  get overdue(): boolean {
    return this.count - this.#checkpoints.at(-1)!.count > FAR.marks || this.overweight;
  }

  /** Whether what waits takes too much memory. */
  get overweight(): boolean {
    return this.#totalBytes - this.#checkpoints.at(-1)!.totalBytes > FAR.bytes;
  }

  add(tick: number, whole: Frame): void {
    const frame = lastingPart(whole);
    if (!frame) return;
    this.#totalBytes += frameBytes(frame);
    for (const resource of frame.layers.flatMap(({ resources }) => resources)) {
      if (!this.#counted.has(resource)) this.#totalBytes += resourceBytes(resource);
      this.#counted.add(resource);
    }
    this.#marks.push({ tick, frame, totalBytes: this.#totalBytes });
  }

  /** No frame before this tick will be shown again. */
  keepFrom(tick: number): void {
    this.#keepFrom = tick;
    const first = this.checkpointAt(this.countBefore(tick));
    this.#marks.splice(0, first.count - this.#checkpoints[0].count);
    this.#checkpoints.splice(0, this.#checkpoints.indexOf(first));
  }

  countBefore(tick: number): number {
    return this.#checkpoints[0].count + this.#marks.findLastIndex((mark) => mark.tick < tick) + 1;
  }

  /** The last one with no more than this many marks in it. */
  checkpointAt(count: number): Checkpoint {
    return this.#checkpoints.findLast((each) => each.count <= count)!;
  }

  /** Takes the pixels that another history of the same run has saved, if they are nearer to a tick. */
  borrow(other: History, before: number): void {
    const theirs = other.#checkpoints.findLast(({ tick }) => tick < before);
    const mine = this.checkpointAt(this.countBefore(before));
    const count = theirs ? this.countBefore(theirs.tick + 1) : 0;
    if (!theirs || count <= mine.count) return;
    const borrowed = { ...theirs, count, totalBytes: this.mark(count).totalBytes };
    this.#checkpoints.splice(this.#checkpoints.indexOf(mine) + 1, 0, borrowed);
  }

  /** The mark that brings the count to this. */
  mark(count: number): Mark {
    return this.#marks[count - this.#checkpoints[0].count - 1];
  }

  /** Offers the layers as they are after this many marks. `save` gives nothing if they are lost. */
  offer(count: number, save: () => SavedLayer[] | undefined): void {
    const last = this.checkpointAt(count);
    if (last.count === count) return;
    const { tick, totalBytes } = this.mark(count);
    const size = last.layers.reduce((sum, { bytes }) => sum + bytes.length, 0);
    const near = {
      marks: Math.min(FAR.marks, NEAR.marks * Math.max(1, size / CHEAP_TO_SAVE)),
      bytes: Math.min(FAR.bytes, Math.max(NEAR.bytes, 2 * size)),
    };
    // The last mark before the kept frames is worth saving too, since all of them build on it.
    const isNear = tick >= this.#keepFrom || count === this.countBefore(this.#keepFrom);
    const most = isNear && this.#keepFrom < Infinity ? near : FAR;
    if (count - last.count < most.marks && totalBytes - last.totalBytes < most.bytes) return;
    const layers = save();
    const place = this.#checkpoints.indexOf(last) + 1;
    if (layers) this.#checkpoints.splice(place, 0, { count, tick, totalBytes, layers });
  }
}
