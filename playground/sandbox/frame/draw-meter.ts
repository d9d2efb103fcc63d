import type { RendererStats } from '../../../engine/graphics/renderer/renderer';
import { SAMPLE_MS } from '../../inspector/probe/watch';
import type { DrawStats } from '../protocol';

/** Counts the pictures that the renderer finishes, and tells of the latest a few times a second. */
export class DrawMeter {
  /** When each of the last second's pictures was finished. */
  readonly #times: number[] = [];
  #latest: RendererStats | undefined;

  constructor(private readonly tell: (stats: DrawStats) => void) {}

  noteDrawn(stats: RendererStats): void {
    const now = performance.now();
    this.#times.push(now);
    while (this.#times[0] < now - 1000) this.#times.shift();
    if (!this.#latest) setTimeout(() => this.#report(), SAMPLE_MS);
    this.#latest = stats;
  }

  #report(): void {
    const times = this.#times;
    const span = times.at(-1)! - times[0];
    this.tell({ ...this.#latest!, fps: span > 0 ? ((times.length - 1) * 1000) / span : 0 });
    this.#latest = undefined;
  }
}
