import {
  axisNames,
  buttonIndices,
  MAX_GAMEPADS,
  onPad,
  splitPad,
  type ButtonName,
} from '../input/controls';
import { AXIS_STEPS } from '../input/events';
import type { EventQueue } from './event-queue';

/** A stick at rest trembles within about this, which would fill a recording. */
const NOISE = 0.04;

interface Slot {
  /** The browser's index, which may be high or leave gaps. */
  source: number;
  /** As last reported, in the order of `axisNames`. */
  axes: number[];
}

/** Polls the browser's gamepads, and reports what changed. A new pad takes the lowest free index. */
export class Gamepads {
  readonly #slots = new Map<number, Slot>();

  constructor(
    private readonly navigator: Navigator,
    private readonly queue: EventQueue,
  ) {}

  poll(): void {
    const present = this.#list();
    for (const [pad, { source }] of this.#slots) {
      const gamepad = present.get(source);
      present.delete(source);
      if (gamepad) this.#read(pad, gamepad);
      else this.#disconnect(pad);
    }
    for (const gamepad of present.values()) this.#connect(gamepad);
  }

  centreAxes(): void {
    for (const pad of this.#slots.keys()) axisNames.forEach((_, axis) => this.#move(pad, axis, 0));
  }

  /** Tells a run that has been stopped, or is new, which pads there are and where their axes stand. */
  restate(): void {
    for (const [pad, { axes }] of this.#slots) {
      this.queue.push({ type: 'connect', pad });
      axes.forEach((value, i) => {
        if (value !== 0) this.queue.push({ type: 'axis', pad, axis: axisNames[i], value });
      });
    }
  }

  #list(): Map<number, Gamepad> {
    try {
      const gamepads = [...this.navigator.getGamepads()];
      return new Map(gamepads.flatMap((one) => (one?.connected ? [[one.index, one]] : [])));
    } catch {
      // It is missing outside a secure context, and throws where a permissions policy forbids it.
      return new Map();
    }
  }

  #connect(gamepad: Gamepad): void {
    let pad = 0;
    while (this.#slots.has(pad)) pad++;
    if (pad >= MAX_GAMEPADS) return;
    this.#slots.set(pad, { source: gamepad.index, axes: axisNames.map(() => 0) });
    this.queue.push({ type: 'connect', pad });
    this.#read(pad, gamepad);
  }

  #disconnect(pad: number): void {
    this.queue.release((control) => splitPad(control).pad === pad);
    this.#slots.delete(pad);
    this.queue.push({ type: 'disconnect', pad });
  }

  #read(pad: number, { buttons, axes, mapping }: Gamepad): void {
    for (const [name, index] of Object.entries(buttonIndices)) {
      this.queue.set(onPad(`button:${name as ButtonName}`, pad), buttons[index]?.pressed ?? false);
    }
    // In an unknown layout the later axes may be triggers, which rest at -1.
    const right = mapping === 'standard' ? [axes[2], axes[3]] : [0, 0];
    const values = [axes[0], axes[1], ...right, buttons[6]?.value, buttons[7]?.value];
    values.forEach((value, axis) => this.#move(pad, axis, value));
  }

  #move(pad: number, axis: number, raw: number): void {
    const { axes } = this.#slots.get(pad)!;
    const exact = Math.abs(raw) > NOISE ? Math.max(-1, Math.min(raw, 1)) * AXIS_STEPS : 0;
    // A whole step is needed, so that a stick held on the border of two does not flicker.
    if (Math.abs(exact - axes[axis]) < 1) return;
    axes[axis] = Math.round(exact);
    this.queue.push({ type: 'axis', pad, axis: axisNames[axis], value: axes[axis] });
  }
}
