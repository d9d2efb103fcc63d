import { deviceOf, splitPad, type Control, type DeviceType } from './controls';

/** Options of {@link Input.capture}. */
export interface CaptureOptions {
  /**
   * The devices to wait for. The others work as usual, so that a Cancel button can be clicked.
   * A touch is never captured.
   * @defaultValue `['keyboard', 'mouse', 'gamepad']`
   */
  devices?: readonly Exclude<DeviceType, 'touch'>[];
}

/** Receives a captured control. One of a gamepad comes without its `@`, and `pad` says which it was. */
export type CaptureCallback = (control: Control, pad: number | undefined) => void;

/** Waits for a control to be pressed, and hides it from the game until it is let go. */
export class Capture {
  request: { callback: CaptureCallback; devices: readonly DeviceType[] } | undefined;
  readonly #hidden = new Set<Control>();
  #deliver: (() => void) | undefined;

  hides(control: Control): boolean {
    return this.#hidden.has(control);
  }

  /** Returns whether the game must not see this change. */
  intercept(control: Control, down: boolean): boolean {
    if (!down) return this.#hidden.delete(control);
    if (this.request?.devices.includes(deviceOf(control)) && !this.hides(control)) {
      const { callback } = this.request;
      const parts = splitPad(control);
      this.request = undefined;
      this.#hidden.add(control);
      this.#deliver = () => callback(parts.control, parts.pad);
    }
    return this.hides(control);
  }

  /** Runs the script's callback, which must wait until the tick's input is all in. */
  deliver(): void {
    const deliver = this.#deliver;
    this.#deliver = undefined;
    deliver?.();
  }
}
