import {
  checkAtLeast,
  checkChoice,
  checkFunction,
  checkOptions,
  checkPositive,
  checkString,
  checkWhole,
  reject,
} from '../core/check';
import { internal } from '../core/internal';
import { TICKS_PER_SECOND } from '../core/time';
import { limit, type Vec2 } from '../math/vector';
import { checkControl } from './bindings';
import type { Signal } from './buttons';
import type { CaptureCallback, CaptureOptions } from './capture';
import { cursors, type Cursor } from './claims';
import { Chord, Hold, REPEAT_DELAY, REPEAT_INTERVAL, repeats, Sequence } from './combos';
import { MAX_GAMEPADS, type Control, type DeviceType } from './controls';
import { DeviceState } from './device-state';
import type { GamepadState } from './gamepad';
import type { PointerState } from './pointer-state';
import type { TouchPoint } from './touch';

/** The name of a bound action, or a control such as `'key:space'` to read it directly. */
export type ActionOrControl = Control | (string & {});

/** Options of {@link Input.repeated}. */
export interface KeyRepeatOptions {
  /** Seconds from the press to the first repeat. @defaultValue 0.4 */
  delay?: number;
  /** Seconds between repeats. @defaultValue 0.1 */
  interval?: number;
}

const CAPTURABLE = ['keyboard', 'mouse', 'gamepad'] as const;

/**
 * The type of `an.input`. Bind controls to named actions, then ask about them in any tick. Its times
 * are real seconds, which slow motion and hit-stop do not stretch.
 */
export class Input {
  /** @internal */
  readonly [internal] = new DeviceState();
  readonly #devices = this[internal];
  readonly #bindings = this[internal].bindings;

  /** Adds controls to an action, such as `bind('jump', 'key:space', 'button:a')`. */
  bind(action: string, ...controls: Control[]): void {
    for (const control of controls) this.#devices.kept.add(checkControl('bind', control));
    this.#bindings.declare('bind', action);
    const before = this.#bindings.controls('bind', action);
    this.#bindings.setControls('bind', action, [...before, ...controls]);
  }

  /** Adds a chord to an action: it is down while all of `parts` are, pressed in any order. */
  bindChord(action: string, parts: readonly ActionOrControl[]): void {
    const call = 'bindChord';
    if (!Array.isArray(parts) || parts.length < 2) {
      reject(call, 'parts', 'a list of two or more actions or controls', parts);
    }
    const chord = new Chord(parts.map((part) => this.#signal(call, part)));
    this.#bindings.addCombo(call, action, parts, chord);
  }

  /**
   * Adds a sequence to an action, which is down for one tick when the last step is pressed. Between
   * steps stand the most seconds that may pass, as in `['down', 0.25, 'right', 0.25, 'punch']`.
   * Other presses do not break it.
   */
  bindSequence(action: string, steps: readonly (ActionOrControl | number)[]): void {
    const call = 'bindSequence';
    if (!Array.isArray(steps) || steps.length < 3 || steps.length % 2 === 0) {
      reject(call, 'steps', "a list such as ['left', 0.25, 'left']", steps);
    }
    const signals: Signal[] = [];
    const gaps: number[] = [];
    steps.forEach((step, i) => {
      (i % 2 === 0 ? checkString : checkPositive)(call, `steps[${i}]`, step);
      if (i % 2 === 0) signals.push(this.#signal(call, step));
      else gaps.push(step);
    });
    this.#bindings.addCombo(call, action, steps, new Sequence(signals, gaps));
  }

  /**
   * Adds a hold to an action: it is pressed once `source` has been down for `duration` seconds, and
   * released when that is let go. A shorter press does nothing.
   */
  bindHold(action: string, duration: number, source: ActionOrControl): void {
    const call = 'bindHold';
    checkAtLeast(call, 'duration', duration, 0);
    const hold = new Hold(this.#signal(call, source), duration);
    this.#bindings.addCombo(call, action, [duration, source], hold);
  }

  /** Takes one control from an action. */
  unbind(action: string, control: Control): void {
    checkControl('unbind', control);
    const rest = this.#bindings.controls('unbind', action).filter((bound) => bound !== control);
    this.#bindings.setControls('unbind', action, rest);
  }

  /** Takes every control, chord, sequence and hold from an action. */
  unbindAll(action: string): void {
    this.#bindings.clear('unbindAll', action);
  }

  /** The controls that {@link bind} has given an action, in that order. */
  controlsOf(action: string): Control[] {
    return [...this.#bindings.controls('controlsOf', action)];
  }

  /** Whether any of the action's controls is held. A stick or trigger counts from about half way. */
  down(action: ActionOrControl): boolean {
    return this.#signal('down', action).down;
  }

  /** Whether any of the action's controls went down in this tick. It cannot be asked in `draw()`. */
  pressed(action: ActionOrControl): boolean {
    this.#devices.refuseInDraw('pressed');
    return this.#signal('pressed', action).pressed;
  }

  /** Whether any of the action's controls came up in this tick. It cannot be asked in `draw()`. */
  released(action: ActionOrControl): boolean {
    this.#devices.refuseInDraw('released');
    return this.#signal('released', action).released;
  }

  /**
   * True for a tick when the action is pressed, and again and again while it is held, as a key
   * repeats. It suits menus and moves on a grid. It cannot be asked in `draw()`.
   */
  repeated(action: ActionOrControl, options: KeyRepeatOptions = {}): boolean {
    const call = 'repeated';
    this.#devices.refuseInDraw(call);
    checkOptions(call, options, ['delay', 'interval']);
    const { delay = REPEAT_DELAY, interval = REPEAT_INTERVAL } = options;
    checkAtLeast(call, 'delay', delay, 0);
    checkPositive(call, 'interval', interval);
    return repeats(this.#signal(call, action), delay, interval);
  }

  /**
   * Seconds for which the action has been down, or for a hold, its source. It still tells in the
   * tick of the release, to charge a shot by, and is 0 after that.
   */
  holdDuration(action: ActionOrControl): number {
    return this.#signal('holdDuration', action).heldTicks / TICKS_PER_SECOND;
  }

  /** How far the action is pressed: 0 or 1 from a key or button, and between from a stick or trigger. */
  value(action: ActionOrControl): number {
    return this.#signal('value', action).value;
  }

  /** From -1 to 1, from two opposite actions. Keys and buttons give exactly -1, 0 or 1. */
  axis(negative: ActionOrControl, positive: ActionOrControl): number {
    return this.#axis('axis', negative, positive);
  }

  /** A direction from four actions, no longer than 1, so that diagonals are not faster. */
  vector(
    left: ActionOrControl,
    right: ActionOrControl,
    up: ActionOrControl,
    down: ActionOrControl,
  ): Vec2 {
    return limit(this.#axis('vector', left, right), this.#axis('vector', up, down), 1);
  }

  /** Whether any key, button or finger went down in this tick. It cannot be asked in `draw()`. */
  anyPressed(): boolean {
    return (
      this.#firstPressed('anyPressed') !== undefined || this.#devices.pointer.landed.length > 0
    );
  }

  /**
   * The first control that went down in this tick, bound or not. One of a gamepad names its pad, as
   * in `'button:a@0'`. It cannot be asked in `draw()`.
   */
  pressedControl(): Control | undefined {
    return this.#firstPressed('pressedControl');
  }

  /**
   * An action that was pressed in this tick: one that a chord, sequence or hold completed if there is
   * one, and otherwise the earliest bound. It cannot be asked in `draw()`.
   */
  pressedAction(): string | undefined {
    this.#devices.refuseInDraw('pressedAction');
    return this.#bindings.firstPressed();
  }

  /**
   * Waits for the next control to be pressed, and gives it to `callback` as that tick begins. Nothing
   * else sees that press, so it is safe for rebinding. It replaces a capture that is still waiting.
   */
  capture(callback: CaptureCallback, options: CaptureOptions = {}): void {
    checkFunction('capture', 'callback', callback);
    checkOptions('capture', options, ['devices']);
    const { devices = CAPTURABLE } = options;
    if (!Array.isArray(devices)) reject('capture', 'devices', "a list such as ['mouse']", devices);
    for (const device of devices) checkChoice('capture', 'each device', device, CAPTURABLE);
    this.#devices.capture.request = { callback, devices: [...devices] };
  }

  /** Stops waiting for a control, without calling back. */
  cancelCapture(): void {
    this.#devices.capture.request = undefined;
  }

  /** Whether {@link capture} is waiting for a control. */
  get capturing(): boolean {
    return this.#devices.capture.request !== undefined;
  }

  /** What the player last pressed or moved, to choose prompts by. It starts as `'keyboard'`. */
  get lastDevice(): DeviceType {
    return this.#devices.lastDevice;
  }

  /** Where the mouse or the first finger is, or last was, in whole game pixels. */
  get pointer(): Readonly<Vec2> {
    return this.#pointer.position;
  }

  /** How far the pointer moved in this tick, in game pixels. */
  get pointerDelta(): Readonly<Vec2> {
    return this.#pointer.delta;
  }

  /**
   * The press of `mouse:1`, by the mouse or the first finger, for drags and swipes that work with
   * either. It is there from the tick of the press to that of the release.
   */
  get pointerPress(): TouchPoint | undefined {
    return this.#pointer.primary;
  }

  /** Whether {@link pointer} is current: the mouse is over the game, or the first finger is on it. */
  get hasPointer(): boolean {
    return this.#pointer.present;
  }

  /** Notches that the wheel turned in this tick. Positive is towards the player. */
  get wheel(): number {
    return this.#devices.pointer.wheel;
  }

  /** The mouse's cursor while the game has the focus. It starts as `'default'`, and `'none'` hides it. */
  get cursor(): Cursor {
    return this.#devices.cursor;
  }

  set cursor(cursor: Cursor) {
    checkChoice('an.input', 'cursor', cursor, cursors);
    this.#devices.cursor = cursor;
  }

  /** The fingers on the screen, in the order that they landed. */
  get touches(): readonly TouchPoint[] {
    return [...this.#pointer.fingers.values()];
  }

  /** The fingers that landed in this tick. It cannot be asked in `draw()`. */
  get touchesPressed(): readonly TouchPoint[] {
    this.#devices.refuseInDraw('touchesPressed');
    return [...this.#pointer.landed];
  }

  /** The fingers that lifted in this tick. It cannot be asked in `draw()`. */
  get touchesReleased(): readonly TouchPoint[] {
    this.#devices.refuseInDraw('touchesReleased');
    return [...this.#pointer.lifted];
  }

  /** The gamepad of this index, from 0 to 3, whether or not it is connected. */
  gamepad(index = 0): GamepadState {
    checkWhole('gamepad', 'index', index, 0, MAX_GAMEPADS - 1);
    this.#devices.kept.add('gamepad');
    return this.#devices.gamepads[index];
  }

  /** The gamepads that are connected, by index. */
  get gamepads(): readonly GamepadState[] {
    this.#devices.kept.add('gamepad');
    return this.#devices.gamepads.filter((gamepad) => gamepad.connected);
  }

  /** The share of a stick's or trigger's travel that counts as rest: below 1, and 0.2 to start with. */
  get deadZone(): number {
    return this.#devices.deadZone;
  }

  set deadZone(share: number) {
    checkAtLeast('an.input', 'deadZone', share, 0);
    if (share >= 1) reject('an.input', 'deadZone', 'below 1', share);
    this.#devices.deadZone = share;
  }

  get #pointer(): PointerState {
    this.#devices.kept.add('pointer');
    return this.#devices.pointer;
  }

  #signal(call: string, name: string): Signal {
    const signal = this.#bindings.signal(call, name);
    if (this.#bindings.meansControl(name)) this.#devices.kept.add(name as Control);
    return signal;
  }

  #axis(call: string, negative: string, positive: string): number {
    return this.#signal(call, positive).value - this.#signal(call, negative).value;
  }

  #firstPressed(call: string): Control | undefined {
    this.#devices.refuseInDraw(call);
    // Asked to press any key, most players choose the one that would scroll the page.
    this.#devices.kept.add('key:space');
    return this.#devices.firstPressed;
  }
}
