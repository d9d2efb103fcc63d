import type { TuningValue } from '../../engine/input/events';
import type { PanelControl, TuningValues } from '../../engine/ui/panel';

/** Keeps track of a player's controls from one run to the next. */
export class Tuner {
  /** Controls that were set for the whole of the recording, until a run has taken that up. */
  readonly pinned = new Set<string>();
  /** Each control's value in the code, when a run first reported it. */
  readonly #declared = new Map<string, { run: number; initial: TuningValue }>();

  /** Controls that the reader moved, and whose value in the code they then changed: the edit wins. */
  overruled(controls: PanelControl[], run: number, tuning: TuningValues): string[] {
    const overruled: string[] = [];
    for (const control of controls) {
      const { name } = control;
      const before = this.#declared.get(name);
      if (control.kind === 'button' || before?.run === run) continue;
      this.#declared.set(name, { run, initial: control.initial });
      const moved = Object.hasOwn(tuning, name);
      if (moved && before && before.initial !== control.initial) overruled.push(name);
    }
    return overruled;
  }

  /** A recording's tuning, but for the pinned controls, which are where the reader has put them. */
  withPins(recorded: TuningValues, tuning: TuningValues): TuningValues {
    const pins = Object.entries(tuning).filter(([name]) => this.pinned.has(name));
    return { ...without(recorded, [...this.pinned]), ...Object.fromEntries(pins) };
  }
}

export function without(tuning: TuningValues, names: string[]): TuningValues {
  return Object.fromEntries(Object.entries(tuning).filter(([name]) => !names.includes(name)));
}

/** The controls that stand somewhere else `now`. One that was put back has no value. */
export function movesBetween(
  before: TuningValues,
  now: TuningValues,
): [name: string, value: TuningValue | undefined][] {
  const [was, is] = [before, now].map((each) => new Map(Object.entries(each)));
  const names = [...new Set([...was.keys(), ...is.keys()])];
  return names.filter((name) => was.get(name) !== is.get(name)).map((name) => [name, is.get(name)]);
}
