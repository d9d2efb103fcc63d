import { empty } from '../core/empty';
import { internal } from '../core/internal';
import { Bindings } from './bindings';
import { Buttons } from './buttons';
import { Capture } from './capture';
import type { Claim, Cursor } from './claims';
import {
  axisNames,
  deviceOf,
  gamepadControls,
  MAX_GAMEPADS,
  onPad,
  physicalControls,
  type AxisName,
  type Control,
  type DeviceType,
  type GamepadControl,
} from './controls';
import type { InputEvent } from './events';
import { GamepadState } from './gamepad';
import { PointerState } from './pointer-state';

/** An axis counts as down from the first until below the second, so that it cannot chatter. */
const AXIS_DOWN = 0.4;
const AXIS_UP = 0.3;

/** Every device as one tick sees it. */
export class DeviceState {
  readonly buttons = new Buttons();
  readonly bindings = new Bindings(this.buttons);
  readonly capture = new Capture();
  readonly pointer = new PointerState();
  readonly gamepads = Array.from({ length: MAX_GAMEPADS }, (_, i) => new GamepadState(i, this));
  /** Claims that last the run, and those that last this tick. */
  readonly kept = new Set<Claim>();
  readonly borrowed = new Set<Claim>();
  /** The first control that went down in this tick. */
  firstPressed: Control | undefined;
  lastDevice: DeviceType = 'keyboard';
  deadZone = 0.2;
  cursor: Cursor = 'default';
  /** True inside the script's `draw()`. */
  drawing = false;
  #waiting: InputEvent[] = [];

  get claimed(): ReadonlySet<Claim> {
    const claims = new Set([...this.kept, ...this.borrowed]);
    if (this.cursor !== 'default') claims.add(`cursor:${this.cursor}`);
    const capturing = this.capture.request?.devices;
    if (capturing?.includes('keyboard')) claims.add('keyboard');
    if (capturing?.includes('mouse')) claims.add('mouse:2');
    if (capturing?.includes('gamepad')) claims.add('gamepad');
    return claims;
  }

  /**
   * A control changes at most once a tick, and what follows a second change waits for the next.
   * So the shortest tap is still down for one tick, and a double tap counts twice.
   */
  beginTick(events: readonly InputEvent[]): void {
    empty(this.borrowed);
    this.firstPressed = undefined;
    this.buttons.beginTick();
    this.pointer.beginTick();
    for (const gamepad of this.gamepads) gamepad[internal].beginTick();
    const queue = this.#waiting.concat(events);
    const blocked = queue.findIndex((event) => !this.#apply(event));
    this.#waiting = blocked < 0 ? [] : queue.slice(blocked);
    for (const gamepad of this.gamepads) this.#readAxes(gamepad);
    this.bindings.update();
    this.capture.deliver();
  }

  refuseInDraw(call: string): void {
    if (this.drawing) {
      throw new Error(`${call}: draw() skips ticks and would miss this. Ask in update() instead`);
    }
  }

  /** Returns false if the event must wait, as do the methods that it calls. */
  #apply(event: InputEvent): boolean {
    switch (event.type) {
      case 'down':
      case 'up':
        return this.#button(physicalControls(event.control)[0], event.type === 'down');
      case 'touch':
        return this.#land(event.finger, event.x, event.y);
      case 'lift':
      case 'cancel':
        return this.#lift(event.finger, event.type === 'cancel');
      case 'connect':
      case 'disconnect':
        return this.#connect(event.pad, event.type === 'connect');
      case 'axis':
        return this.#axis(event.pad, event.axis, event.value);
      case 'drag': {
        const touch = this.pointer.fingers.get(event.finger);
        if (touch) this.pointer.drag(touch, event.x, event.y);
        return true;
      }
      case 'move':
        if (this.pointer.moveMouse(event.x, event.y)) this.lastDevice = 'mouse';
        return true;
      case 'leave':
        this.pointer.leave();
        return true;
      case 'blur':
        this.pointer.cancelMouse();
        return true;
      case 'wheel':
        this.pointer.wheel += event.steps;
        this.lastDevice = 'mouse';
        return true;
      default:
        return true;
    }
  }

  #button(control: Control, down: boolean): boolean {
    const button = this.buttons.switch(control);
    if (control === 'mouse:1' && this.pointer.heldByFinger) return true;
    if (button.down === down && !this.capture.hides(control)) return true;
    if (button.changed) return false;
    if (down) this.lastDevice = deviceOf(control);
    if (this.capture.intercept(control, down)) return true;
    button.set(down);
    if (down) this.firstPressed ??= control;
    if (control === 'mouse:1') this.pointer.setMouseButton(down);
    return true;
  }

  /** A finger that lands alone is also the pointer and `mouse:1`. */
  #land(finger: number, x: number, y: number): boolean {
    if (this.pointer.fingers.has(finger)) return true;
    const button = this.buttons.switch('mouse:1');
    const alone = this.pointer.fingers.size === 0 && !button.down;
    if (alone && button.changed) return false;
    this.lastDevice = 'touch';
    this.pointer.land(finger, x, y, alone);
    if (alone) {
      button.set(true);
      this.firstPressed ??= 'mouse:1';
    }
    return true;
  }

  #lift(finger: number, cancelled: boolean): boolean {
    const touch = this.pointer.fingers.get(finger);
    if (!touch) return true;
    if (this.pointer.landed.includes(touch)) return false;
    if (touch === this.pointer.primary) this.buttons.switch('mouse:1').set(false);
    this.pointer.lift(finger, cancelled);
    return true;
  }

  #connect(pad: number, connected: boolean): boolean {
    const { connection, steps, moved } = this.gamepads[pad][internal];
    if (connection.down === connected) return true;
    if (connection.changed || (!connected && moved.size > 0)) return false;
    if (!connected) {
      const buttons = gamepadControls.filter((control) => control.startsWith('button:'));
      if (!buttons.every((control) => this.#button(onPad(control, pad), false))) return false;
      for (const axis of steps.keys()) steps.set(axis, 0);
    }
    connection.set(connected);
    return true;
  }

  #axis(pad: number, axis: AxisName, value: number): boolean {
    const { steps, moved } = this.gamepads[pad][internal];
    if ((steps.get(axis) ?? 0) === value) return true;
    if (moved.has(axis)) return false;
    moved.add(axis);
    steps.set(axis, value);
    return true;
  }

  /** In every tick and not only on an event, since the dead zone may have changed. */
  #readAxes({ index, [internal]: pad }: GamepadState): void {
    if (pad.steps.size === 0) return;
    for (const axis of axisNames) {
      const tilt = pad.axis(axis, this.deadZone);
      this.#lean(onPad(`axis:${axis}+`, index), Math.max(0, tilt));
      if (axis.endsWith('trigger')) continue;
      this.#lean(onPad(`axis:${axis}-` as GamepadControl, index), Math.max(0, -tilt));
    }
  }

  #lean(control: Control, value: number): void {
    const button = this.buttons.switch(control);
    const wasDown = button.down || this.capture.hides(control);
    this.#button(control, value >= (wasDown ? AXIS_UP : AXIS_DOWN));
    button.value = this.capture.hides(control) ? 0 : value;
  }
}
