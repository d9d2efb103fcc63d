import { checkString, describe } from '../core/check';
import { AnyOf, type Buttons, type Signal } from './buttons';
import type { Combo } from './combos';
import { isControl, type Control } from './controls';

class BoundAction extends AnyOf {
  controls: readonly Control[] = [];
  /** By a description, so that binding the same one twice adds nothing. */
  readonly combos = new Map<string, Combo>();
}

/** A game's named actions, and what each is made of. */
export class Bindings {
  readonly #buttons: Buttons;
  readonly #actions = new Map<string, BoundAction>();
  /** Each comes after those that it is made of. */
  #combos: Combo[] = [];

  constructor(buttons: Buttons) {
    this.#buttons = buttons;
  }

  update(): void {
    for (const combo of this.#combos) combo.update();
  }

  /** Whether a name is meant as a control, though perhaps misspelt, and not as an action. */
  meansControl(name: string): boolean {
    return !this.#actions.has(name) && /^(key|mouse|button|axis):/.test(name);
  }

  signal(call: string, name: string): Signal {
    if (!this.meansControl(name)) return this.#action(call, name);
    return this.#buttons.signal(checkControl(call, name));
  }

  /** A chord, sequence or hold comes before the plain action that completed it. */
  firstPressed(): string | undefined {
    const pressed = [...this.#actions].filter(([, action]) => action.pressed);
    const byCombo = pressed.find(([, { combos }]) => [...combos.values()].some((c) => c.pressed));
    return (byCombo ?? pressed[0])?.[0];
  }

  declare(call: string, name: string): void {
    checkString(call, 'action', name);
    if (isControl(name)) throw new Error(`${call}: the action's name comes before '${name}'`);
    if (!this.#actions.has(name)) this.#actions.set(name, new BoundAction());
  }

  controls(call: string, name: string): readonly Control[] {
    return this.#action(call, name).controls;
  }

  setControls(call: string, name: string, controls: readonly Control[]): void {
    const action = this.#action(call, name);
    action.controls = [...new Set(controls)];
    this.#rebuild(action);
  }

  addCombo(call: string, name: string, description: readonly unknown[], combo: Combo): void {
    this.declare(call, name);
    const action = this.#action(call, name);
    if (reaches(combo, action)) throw new Error(`${call}: '${name}' cannot be made of itself`);
    const key = JSON.stringify([call, ...description]);
    if (!action.combos.has(key)) action.combos.set(key, combo);
    this.#rebuild(action);
  }

  clear(call: string, name: string): void {
    this.#action(call, name).combos.clear();
    this.setControls(call, name, []);
  }

  #action(call: string, name: string): BoundAction {
    const action = this.#actions.get(name);
    if (action) return action;
    throw new Error(`${call}: unknown action ${describe(name)}. Bind it with an.input.bind first`);
  }

  #rebuild(action: BoundAction): void {
    const controls = action.controls.map((control) => this.#buttons.signal(control));
    action.parts = [...controls, ...action.combos.values()];
    const ordered = new Set<Combo>();
    const visit = (signal: Signal): void => {
      for (const combo of combosOf(signal)) {
        if (!ordered.has(combo)) combo.sources.forEach(visit);
        ordered.add(combo);
      }
    };
    this.#actions.forEach(visit);
    this.#combos = [...ordered];
  }
}

export function checkControl(call: string, control: string): Control {
  if (isControl(control)) return control;
  throw new Error(
    `${call}: unknown control ${describe(control)}. Controls look like 'key:a', 'key:left', ` +
      "'mouse:1', 'button:a', 'axis:leftx+' or, for one of pads 0 to 3, 'button:a@1'",
  );
}

function combosOf(signal: Signal): Combo[] {
  return signal instanceof BoundAction ? [...signal.combos.values()] : [];
}

function reaches(combo: Combo, action: BoundAction): boolean {
  return combo.sources.some(
    (source) => source === action || combosOf(source).some((inner) => reaches(inner, action)),
  );
}
