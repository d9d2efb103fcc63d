import { physicalControls, type Control } from './controls';

/** Whatever can be asked whether it is down: a control, an action, a chord and so on. */
export interface Signal {
  readonly down: boolean;
  readonly pressed: boolean;
  readonly released: boolean;
  /** From 0 to 1. */
  readonly value: number;
  /** Ticks since the press. It lasts into the tick of the release, and is 0 after that. */
  readonly heldTicks: number;
}

/** A signal that is set by hand, at most once a tick. */
export class Switch implements Signal {
  down = false;
  pressed = false;
  released = false;
  value = 0;
  heldTicks = 0;

  get changed(): boolean {
    return this.pressed || this.released;
  }

  beginTick(): void {
    this.pressed = this.released = false;
    this.heldTicks = this.down ? this.heldTicks + 1 : 0;
  }

  set(down: boolean): void {
    if (down === this.down) return;
    this.down = this.pressed = down;
    this.released = !down;
    this.value = Number(down);
  }
}

/** Down when any of its parts is, and pressed by each of them. */
export class AnyOf implements Signal {
  constructor(public parts: readonly Signal[] = []) {}

  get down(): boolean {
    return this.parts.some((part) => part.down);
  }

  get pressed(): boolean {
    return this.parts.some((part) => part.pressed);
  }

  get released(): boolean {
    return this.parts.some((part) => part.released);
  }

  get value(): number {
    return this.parts.reduce((most, part) => Math.max(most, part.value), 0);
  }

  get heldTicks(): number {
    return this.parts.reduce((most, part) => Math.max(most, part.heldTicks), 0);
  }
}

/** The state of every control that has been pressed or asked about. */
export class Buttons {
  readonly #switches = new Map<Control, Switch>();
  readonly #signals = new Map<Control, Signal>();

  beginTick(): void {
    for (const one of this.#switches.values()) one.beginTick();
  }

  /** One key or button. A gamepad's must name its pad. */
  switch(control: Control): Switch {
    let found = this.#switches.get(control);
    if (!found) this.#switches.set(control, (found = new Switch()));
    return found;
  }

  /** Any control, including those that answer to every pad. */
  signal(control: Control): Signal {
    let found = this.#signals.get(control);
    if (!found) {
      const parts = physicalControls(control).map((one) => this.switch(one));
      this.#signals.set(control, (found = parts.length === 1 ? parts[0] : new AnyOf(parts)));
    }
    return found;
  }
}
