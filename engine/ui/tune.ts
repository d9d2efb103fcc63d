import { checkNumbers, checkPositive, checkString, reject } from '../core/check';
import { an } from '../core/current';
import { markReadable } from '../core/readable';
import { log10 } from '../math/portable';
import type { PanelControl } from './panel';

/** A slider `[value, min, max, step?]`, a list of choices, a switch, or a function for a button. */
export type TuneSpec =
  | readonly [value: number, min: number, max: number, step?: number]
  | readonly string[]
  | boolean
  | (() => void);

/** The live values of the controls that {@link tune} made. */
export type Tuned<Specs> = {
  readonly [Name in keyof Specs]: Specs[Name] extends readonly string[]
    ? Specs[Name][number]
    : Specs[Name] extends readonly unknown[]
      ? number
      : Specs[Name] extends boolean
        ? boolean
        : Specs[Name];
};

/**
 * Puts controls beside the canvas, and returns an object that always holds their current values.
 * A choice starts on its first item. A slider without a step moves by 1 if its numbers are whole and
 * it spans 10 or more, and otherwise in at least a hundred steps.
 */
export function tune<const Specs extends Record<string, TuneSpec>>(specs: Specs): Tuned<Specs> {
  if (typeof specs !== 'object' || !specs) reject('tune', 'its argument', 'an object', specs);
  const { panel } = an;
  const values = {};
  for (const [name, spec] of Object.entries(specs)) {
    const control = toControl(name, spec);
    const onPush = typeof spec === 'function' ? spec : undefined;
    panel.declare(control, onPush);
    Object.defineProperty(values, name, {
      enumerable: true,
      get: markReadable(() => onPush ?? panel.read(control)),
    });
  }
  return values as Tuned<Specs>;
}

/** Shows a live value beside the canvas. Numbers are rounded to three decimals. */
export function readout(label: string, value: number | string | boolean): void {
  checkString('readout', 'label', label);
  an.panel.show(label, String(typeof value === 'number' ? Math.round(value * 1000) / 1000 : value));
}

function toControl(name: string, spec: TuneSpec): PanelControl {
  if (typeof spec === 'function') return { name, kind: 'button' };
  if (typeof spec === 'boolean') return { name, kind: 'switch', initial: spec };
  if (!Array.isArray(spec) || spec.length === 0) {
    reject('tune', name, '[value, min, max], a list of choices, a boolean or a function', spec);
  }
  if (typeof spec[0] !== 'string') return toSlider(name, spec as number[]);
  for (const choice of spec) checkString('tune', `each choice of ${name}`, choice);
  return { name, kind: 'choice', initial: spec[0], choices: [...new Set(spec as string[])] };
}

function toSlider(name: string, [initial, low, high, givenStep]: number[]): PanelControl {
  const call = `tune: ${name}`;
  checkNumbers(call, { value: initial, min: low, max: high });
  if (high <= low) reject(call, 'max', `above min (${low})`, high);
  // A reader who types a value past the slider's end means that value.
  const min = Math.min(low, initial);
  const max = Math.max(high, initial);
  const whole = [initial, min, max].every(Number.isInteger) && max - min >= 10;
  const step = givenStep ?? (whole ? 1 : Number(`1e${Math.floor(log10(max - min)) - 2}`));
  checkPositive(call, 'step', step);
  return { name, kind: 'slider', initial, min, max, step };
}
