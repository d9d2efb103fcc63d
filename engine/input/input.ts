import { checkString, describe } from '../core/check';
import { internal } from '../core/internal';
import { limit, type Vec2 } from '../math/vector';
import { isControl, type Control } from './controls';
import { DeviceState } from './device-state';

/** The name of a bound action, or a control such as `'key:space'` to read it directly. */
export type ActionOrControl = Control | (string & {});

/** The type of `an.input`. Bind controls to named actions, then ask about them in any tick. */
export class Input {
  /** @internal */
  readonly [internal] = new DeviceState();
  readonly #actions = new Map<string, Control[]>();

  /** Where the mouse or finger is, in whole game pixels. */
  get pointer(): Readonly<Vec2> {
    this[internal].claimed.add('pointer');
    return this[internal].pointer;
  }

  /** How far the pointer moved in this tick, in game pixels. */
  get pointerDelta(): Readonly<Vec2> {
    this[internal].claimed.add('pointer');
    return this[internal].pointerDelta;
  }

  /** Notches that the wheel turned in this tick. Positive is towards the player. */
  get wheel(): number {
    return this[internal].wheel;
  }

  /** Adds controls to an action, such as `bind('jump', 'key:space', 'mouse:1')`. */
  bind(action: string, ...controls: Control[]): void {
    checkString('bind', 'action', action);
    if (isControl(action)) throw new Error(`bind: the action's name comes before '${action}'`);
    for (const control of controls) this.#claim('bind', control);
    this.#actions.set(action, [...new Set([...(this.#actions.get(action) ?? []), ...controls])]);
  }

  /** Takes one control from an action. */
  unbind(action: string, control: Control): void {
    this.#claim('unbind', control);
    const rest = this.#bound('unbind', action).filter((bound) => bound !== control);
    this.#actions.set(action, rest);
  }

  /** Takes every control from an action. */
  unbindAll(action: string): void {
    this.#bound('unbindAll', action);
    this.#actions.set(action, []);
  }

  /** Whether any of the action's controls is held. */
  down(action: ActionOrControl): boolean {
    return this.#anyIn('down', action, this[internal].down);
  }

  /** Whether any of the action's controls went down in this tick. It cannot be asked in `draw()`. */
  pressed(action: ActionOrControl): boolean {
    return this.#edge('pressed', action);
  }

  /** Whether any of the action's controls came up in this tick. It cannot be asked in `draw()`. */
  released(action: ActionOrControl): boolean {
    return this.#edge('released', action);
  }

  /** -1, 0 or 1, from two opposite actions. */
  axis(negative: ActionOrControl, positive: ActionOrControl): number {
    return Number(this.down(positive)) - Number(this.down(negative));
  }

  /** A direction from four actions, no longer than 1, so that diagonals are not faster. */
  vector(
    left: ActionOrControl,
    right: ActionOrControl,
    up: ActionOrControl,
    down: ActionOrControl,
  ): Vec2 {
    return limit(this.axis(left, right), this.axis(up, down), 1);
  }

  #edge(edge: 'pressed' | 'released', action: string): boolean {
    if (this[internal].drawing) {
      throw new Error(`${edge}: draw() skips ticks and would miss this. Ask in update() instead`);
    }
    return this.#anyIn(edge, action, this[internal][edge]);
  }

  #anyIn(call: string, action: string, controls: ReadonlySet<Control>): boolean {
    if (!this.#actions.has(action) && /^(key|mouse):/.test(action)) {
      return controls.has(this.#claim(call, action));
    }
    return this.#bound(call, action).some((control) => controls.has(control));
  }

  #bound(call: string, action: string): Control[] {
    const controls = this.#actions.get(action);
    if (controls) return controls;
    throw new Error(
      `${call}: unknown action ${describe(action)}. Bind it with an.input.bind first`,
    );
  }

  #claim(call: string, control: string): Control {
    if (!isControl(control)) {
      throw new Error(
        `${call}: unknown control ${describe(control)}. Controls look like 'key:a', 'key:left' or 'mouse:1'`,
      );
    }
    this[internal].claimed.add(control);
    return control;
  }
}
