import type { InputEvent, TuningValue } from '../input/events';

/** Values for a script's controls, by name, in place of the ones written in it. */
export type TuningValues = Readonly<Record<string, TuningValue>>;

/** A control as the script declared it. */
export type PanelControl = { name: string } & (
  | { kind: 'slider'; initial: number; min: number; max: number; step: number }
  | { kind: 'choice'; initial: string; choices: string[] }
  | { kind: 'switch'; initial: boolean }
  | { kind: 'button' }
);

export const MAX_PANEL_ITEMS = 64;

/** The controls and readouts that a host shows beside the canvas. */
export class Panel {
  readonly #controls = new Map<string, PanelControl>();
  readonly #handlers = new Map<string, () => void>();
  readonly #readouts = new Map<string, string>();
  readonly #given: Map<string, TuningValue | undefined>;

  constructor(tuning: TuningValues) {
    this.#given = new Map(Object.entries(tuning));
  }

  get controls(): PanelControl[] {
    return [...this.#controls.values()];
  }

  get readouts(): [label: string, text: string][] {
    return [...this.#readouts];
  }

  declare(control: PanelControl, onPush?: () => void): void {
    setLimited(this.#controls, control.name, control, 'tune', 'controls');
    if (onPush) this.#handlers.set(control.name, onPush);
  }

  show(label: string, text: string): void {
    setLimited(this.#readouts, label, text, 'readout', 'labels');
  }

  read(control: PanelControl): TuningValue | undefined {
    return controlValue(control, this.#given.get(control.name));
  }

  apply(event: InputEvent): void {
    if (event.type === 'tune') this.#given.set(event.name, event.value);
    if (event.type === 'push') this.#handlers.get(event.name)?.();
  }
}

/** A control's value. One that was given for it counts only as far as it fits, since code changes. */
export function controlValue(
  control: PanelControl,
  given: TuningValue | undefined,
): TuningValue | undefined {
  if (control.kind === 'button') return undefined;
  if (typeof given !== typeof control.initial) return control.initial;
  if (control.kind === 'slider') return Math.min(Math.max(Number(given), control.min), control.max);
  if (control.kind === 'choice' && !control.choices.includes(String(given))) return control.initial;
  return given;
}

function setLimited<T>(
  map: Map<string, T>,
  key: string,
  value: T,
  call: string,
  noun: string,
): void {
  if (map.size >= MAX_PANEL_ITEMS && !map.has(key)) {
    throw new RangeError(`${call}: a game can have at most ${MAX_PANEL_ITEMS} ${noun}`);
  }
  map.set(key, value);
}
