import { heading, ink } from '../kit';

/** A few seconds laid out from left to right, which a playhead crosses again and again. */
export class Timeline {
  #start = 0;
  readonly #owner = an.add(new GameObject());

  constructor(
    readonly left: number,
    readonly width: number,
    readonly seconds: number,
  ) {}

  /** Seconds since this round began. */
  get time(): number {
    return an.time - this.#start;
  }

  /** The playhead, in whole pixels from the left end. */
  get column(): number {
    return Math.min(this.xOf(this.time) - this.left, this.width - 1);
  }

  xOf(time: number): number {
    return this.left + Math.round((time / this.seconds) * this.width);
  }

  /** Starts a round now, and another whenever the playhead runs out. */
  play(schedule: (timer: Timer) => void): void {
    this.#start = an.time;
    // A named child kills the last of that name, so no entry outlives its round.
    const timer = this.#owner.add(new Timer('round'));
    schedule(timer);
    timer.after(this.seconds, () => this.play(schedule));
  }

  /** A line for each second, numbered underneath. */
  drawRuler(layer: Layer, top: number, bottom: number): void {
    for (let second = 0; second <= this.seconds; second++) {
      const x = this.xOf(second);
      layer.rectangle(x, top, 1, bottom - top, ink.line);
      heading(layer, `${second}s`, x, bottom + 9, ink.text);
    }
  }

  drawPlayhead(layer: Layer, top: number, bottom: number): void {
    const x = this.left + this.column;
    layer.rectangle(x, top, 1, bottom - top, colors.fg);
    layer.triangle(x - 4, top - 4, x + 5, top - 4, x + 0.5, top + 2, colors.fg);
  }
}
