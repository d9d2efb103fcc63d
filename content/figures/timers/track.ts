import { ink } from '../kit';
import type { Timeline } from './timeline';

/** A strip of paper under the playhead. It shows only what has been written on it. */
export class Track {
  readonly #levels: number[];
  #column = 0;

  constructor(private readonly timeline: Timeline) {
    this.#levels = Array.from({ length: timeline.width }, () => 0);
  }

  /** The height of the trace at the playhead, from 0 to 1. It is 0 until something sets it. */
  get level(): number {
    return this.#levels[this.#catchUp()];
  }

  set level(level: number) {
    this.#levels[this.#catchUp()] = level;
  }

  /** A callback for a timer, which leaves a mark. */
  readonly mark = (): void => {
    this.level = 1;
  };

  /** Draws the trace up from `bottom`. A `spread` widens it on both sides, to make marks bold. */
  draw(layer: Layer, bottom: number, height: number, shade: Color, spread = 0): void {
    const now = this.#catchUp() + 1;
    const heightAt = (column: number): number => Math.round(this.#levels[column] * height);
    // What is left of the last round lies ahead of the playhead.
    const faded = mix(shade, ink.panel, 0.75);
    let from = 0;
    for (let to = 1; to <= this.#levels.length; to++) {
      const tall = heightAt(from);
      if (to !== now && heightAt(to) === tall) continue;
      const [x, wide] = [this.timeline.left + from - spread, to - from + 2 * spread];
      if (tall > 0) layer.rectangle(x, bottom - tall, wide, tall, from < now ? shade : faded);
      from = to;
    }
  }

  /** Wipes whatever the playhead has passed since the last call, and returns its column. */
  #catchUp(): number {
    const { column } = this.timeline;
    this.#levels.fill(0, column < this.#column ? 0 : this.#column + 1, column + 1);
    return (this.#column = column);
  }
}
