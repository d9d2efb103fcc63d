import { checkFunction, checkNumbers, checkPositive, checkString, reject } from '../core/check';
import type { Font } from '../graphics/font/font';
import { clamp } from '../math/scalar';
import type { SliderOptions } from './options';
import type { Rect } from './rect';
import type { Widget } from './widget';

export const KNOB_WIDTH = 6;
const KEY_STEPS = 20;

/** One call's slider: where its parts stand, and how places and values correspond. */
export class Slider {
  readonly caption: Rect;
  readonly track: Rect;
  readonly readout: Rect;
  readonly #min: number;
  readonly #max: number;
  readonly #step: number | undefined;

  constructor(rect: Rect, font: Font, { min = 0, max = 1, step, label, format }: SliderOptions) {
    if (!Number.isFinite(min + max)) checkNumbers('slider', { min, max });
    if (max <= min) reject('slider', 'max', `above min (${min})`, max);
    if (step !== undefined) checkPositive('slider', 'step', step);
    if (label !== undefined) checkString('slider', 'label', label);
    if (format !== undefined) checkFunction('slider', 'format', format);
    [this.#min, this.#max, this.#step] = [min, max, step];
    // Not from the value itself, or the track would shift under a drag.
    const widths = format ? [min, max].map((end) => font.textWidth(String(format(end)))) : [];
    this.track = rect.copy();
    this.caption = this.track.cutLeft(label === undefined ? 0 : Math.floor(rect.width / 3));
    this.readout = this.track.cutRight(format ? Math.max(18, ...widths) + 6 : 0);
  }

  fractionOf(value: number): number {
    return clamp((value - this.#min) / (this.#max - this.#min), 0, 1);
  }

  /** The value after the player's input. One that is left alone comes back exactly as it was. */
  operate(value: number, { contact, nudge }: Widget): number {
    const { track } = this;
    const span = this.#max - this.#min;
    if (nudge !== 0) return this.#settle(value + nudge * (this.#step ?? span / KEY_STEPS));
    if (!contact || contact.startX < track.x || contact.startX >= track.right) return value;
    const along = (contact.x - track.x - KNOB_WIDTH / 2) / Math.max(1, track.width - KNOB_WIDTH);
    return this.#settle(this.#min + along * span);
  }

  #settle(value: number): number {
    const [min, max, step] = [this.#min, this.#max, this.#step];
    if (value >= max) return max;
    const snapped = step ? min + Math.round((value - min) / step) * step : value;
    // Three steps of 0.1 make 0.3, and not 0.30000000000000004.
    return clamp(Number(snapped.toFixed(12)) + 0, min, max);
  }
}
