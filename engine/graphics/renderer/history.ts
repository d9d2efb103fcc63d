import type { Frame } from '../frame';
import type { Resource } from '../resources';
import type { Pipeline, SavedLayer } from './pipeline';

/** Past either of these, reading the pixels back once is cheaper than keeping the commands. */
const MAX_FRAMES = 600;
const MAX_BYTES = 32 << 20;

/** What it takes to rebuild the persistent layers on a new context: their last saved pixels, and the frames since. */
export class History {
  #saved: SavedLayer[] = [];
  #frames: Frame[] = [];
  #bytes = 0;
  readonly #counted = new Set<Resource>();

  add(frame: Frame): void {
    this.#frames.push(frame);
    for (const { values, resources } of frame.layers) {
      this.#bytes += values.byteLength;
      for (const resource of resources) {
        if (!this.#counted.has(resource)) this.#bytes += sizeOf(resource);
        this.#counted.add(resource);
      }
    }
  }

  /** The pipeline must have run every frame so far. */
  trim(pipeline: Pipeline, stillWhole: () => boolean): void {
    if (this.#frames.length < MAX_FRAMES && this.#bytes < MAX_BYTES) return;
    const saved = pipeline.save();
    if (!stillWhole()) return;
    this.#saved = saved;
    this.#frames = [];
    this.#bytes = 0;
    this.#counted.clear();
  }

  replay(pipeline: Pipeline): void {
    pipeline.restore(this.#saved);
    for (const frame of this.#frames) pipeline.run(frame);
  }
}

/** Counts only what a script can make without end. */
function sizeOf(resource: Resource): number {
  if (resource.kind === 'mesh') return resource.points.byteLength * 3;
  return resource.kind === 'image' && resource.source.type === 'pixels'
    ? resource.source.bytes.length
    : 0;
}
