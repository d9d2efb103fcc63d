import { checkChoice } from '../core/check';
import { empty } from '../core/empty';
import { internal } from '../core/internal';
import { length, type Vec2 } from '../math/vector';
import { Switch } from './buttons';
import { axisNames, type AxisName } from './controls';
import type { DeviceState } from './device-state';
import { AXIS_STEPS } from './events';

/** One gamepad as one tick sees it, but for its buttons. */
export class PadState {
  readonly connection = new Switch();
  readonly steps = new Map<AxisName, number>();
  /** The axes that have changed in this tick. */
  readonly moved = new Set<AxisName>();

  beginTick(): void {
    this.connection.beginTick();
    empty(this.moved);
  }

  raw(axis: AxisName): number {
    return (this.steps.get(axis) ?? 0) / AXIS_STEPS;
  }

  /** The dead zone is round, so that a stick does not cling to the four compass points. */
  stick(side: 'left' | 'right', deadZone: number): Vec2 {
    const x = this.raw(`${side}x`);
    const y = this.raw(`${side}y`);
    const tilt = length(x, y);
    if (tilt <= deadZone) return { x: 0, y: 0 };
    const reach = beyond(tilt, deadZone);
    return { x: (x / tilt) * reach, y: (y / tilt) * reach };
  }

  axis(axis: AxisName, deadZone: number): number {
    if (axis.endsWith('trigger')) return beyond(this.raw(axis), deadZone);
    const stick = this.stick(axis.startsWith('left') ? 'left' : 'right', deadZone);
    return axis.endsWith('x') ? stick.x : stick.y;
  }
}

/** Rises from 0 at the dead zone's edge to 1, so that there is no jump. */
function beyond(amount: number, deadZone: number): number {
  return Math.max(0, Math.min((amount - deadZone) / (1 - deadZone), 1));
}

/**
 * One of the four gamepads, from `an.input.gamepad(index)`. It stays current, and reads as at rest
 * while no pad is there. Its buttons are controls, such as `'button:a@0'`.
 */
export class GamepadState {
  /** From 0 to 3. A pad takes the lowest index that is free, and keeps it until it is unplugged. */
  readonly index: number;
  /** @internal */
  readonly [internal] = new PadState();
  readonly #devices: DeviceState;

  /** @internal */
  constructor(index: number, devices: DeviceState) {
    this.index = index;
    this.#devices = devices;
  }

  /** Whether a pad is there. Browsers reveal one only once a button on it has been pressed. */
  get connected(): boolean {
    return this[internal].connection.down;
  }

  /** Whether the pad arrived in this tick. It cannot be asked in `draw()`. */
  get justConnected(): boolean {
    this.#devices.refuseInDraw('justConnected');
    return this[internal].connection.pressed;
  }

  /** Whether the pad went in this tick, which is a good moment to pause. It cannot be asked in `draw()`. */
  get justDisconnected(): boolean {
    this.#devices.refuseInDraw('justDisconnected');
    return this[internal].connection.released;
  }

  /** The left stick, no longer than 1, and zero within the dead zone. */
  get leftStick(): Vec2 {
    return this[internal].stick('left', this.#devices.deadZone);
  }

  /** The right stick, no longer than 1, and zero within the dead zone. */
  get rightStick(): Vec2 {
    return this[internal].stick('right', this.#devices.deadZone);
  }

  /** How far the left trigger is pulled, from 0 within the dead zone to 1. */
  get leftTrigger(): number {
    return this[internal].axis('lefttrigger', this.#devices.deadZone);
  }

  /** How far the right trigger is pulled, from 0 within the dead zone to 1. */
  get rightTrigger(): number {
    return this[internal].axis('righttrigger', this.#devices.deadZone);
  }

  /** An axis with no dead zone, in steps of 1/127: -1 to 1 for a stick, and 0 to 1 for a trigger. */
  rawAxis(axis: AxisName): number {
    checkChoice('rawAxis', 'axis', axis, axisNames);
    return this[internal].raw(axis);
  }
}
