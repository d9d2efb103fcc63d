import { checkAtLeast, checkNumber, checkOptions } from '../../core/check';
import type { Vec2 } from '../../math/vector';
import type { Collider } from '../collider';
import { Joint, JOINT_OPTIONS, type JointOptions } from './joint';
import { checkRange, copyPoint, define, FAR, pinnedAt, tie, tune } from './tie';

/** Options of a {@link RevoluteJoint}. */
export interface RevoluteJointOptions extends JointOptions {
  /** The hinge's place in the world when it takes hold, in pixels. @defaultValue the second collider's position */
  pivot?: Vec2;
  /** The furthest that it turns anticlockwise, as a negative angle in radians. @defaultValue `-Infinity` */
  minAngle?: number;
  /** The furthest that it turns clockwise, in radians. @defaultValue `Infinity` */
  maxAngle?: number;
  /** Gives it a motor that turns this many radians a second, clockwise. At 0 it brakes. @defaultValue no motor */
  motorSpeed?: number;
  /**
   * The motor's strength in newton metres. Holding a 100×10 plank level by one end takes about 2.
   * @defaultValue 100 if there is a `motorSpeed`, or else 0
   */
  maxMotorTorque?: number;
}

const KIND = 'RevoluteJoint';
const OPTIONS = [...JOINT_OPTIONS, 'pivot', 'minAngle', 'maxAngle', 'motorSpeed', 'maxMotorTorque'];
const DEFAULT_TORQUE = 100;

/** A hinge: the second collider turns about a point of the first, freely, within limits or by a motor. */
export class RevoluteJoint extends Joint {
  readonly #settings = { minAngle: -Infinity, maxAngle: Infinity, speed: 0, maxTorque: 0 };

  /** Hinges `b` on `a`, once it has been added to the tree. */
  constructor(a: Collider, b: Collider, options: RevoluteJointOptions = {}) {
    checkOptions(KIND, options, OPTIONS);
    const { pivot, minAngle = -Infinity, maxAngle = Infinity, motorSpeed } = options;
    const { maxMotorTorque = motorSpeed === undefined ? 0 : DEFAULT_TORQUE } = options;
    super(
      KIND,
      [a, b],
      options,
      pinnedAt(pivot === undefined ? pivot : copyPoint(KIND, 'pivot', pivot)),
    );
    this.#setLimits(KIND, minAngle, maxAngle);
    this.#setMotor(KIND, motorSpeed ?? 0, maxMotorTorque);
  }

  /** Radians that the second collider has turned clockwise against the first since it took hold. */
  getAngle(): number {
    return this.#native('getAngle')?.GetJointAngle() ?? 0;
  }

  /** How fast that angle changes, in radians a second. */
  getSpeed(): number {
    return this.#native('getSpeed')?.GetJointSpeed() ?? 0;
  }

  /** Keeps {@link getAngle} between two angles in radians. `-Infinity` and `Infinity` lift the limits. */
  setLimits(minAngle: number, maxAngle: number): void {
    this.#setLimits('setLimits', minAngle, maxAngle);
  }

  /** Drives it in radians a second, with up to so many newton metres. A torque of 0 lets it swing free. */
  setMotor(motorSpeed: number, maxMotorTorque: number): void {
    this.#setMotor('setMotor', motorSpeed, maxMotorTorque);
  }

  /** @internal */
  [define](anchors: Vec2[]): Box2D.b2JointDef {
    return this[tie].pin(new this[tie].world.box2d.b2RevoluteJointDef(), anchors);
  }

  /** @internal */
  [tune](): void {
    const native = this[tie].as(this[tie].world.box2d.b2RevoluteJoint);
    const { minAngle, maxAngle, speed, maxTorque } = this.#settings;
    native.EnableLimit(minAngle > -Infinity || maxAngle < Infinity);
    native.SetLimits(Math.max(minAngle, -FAR), Math.min(maxAngle, FAR));
    native.EnableMotor(maxTorque > 0);
    native.SetMotorSpeed(speed);
    native.SetMaxMotorTorque(maxTorque);
  }

  #setLimits(call: string, minAngle: number, maxAngle: number): void {
    checkRange(call, ['minAngle', 'maxAngle'], minAngle, maxAngle);
    this[tie].change(call, this.#settings, { minAngle, maxAngle });
  }

  #setMotor(call: string, speed: number, maxTorque: number): void {
    checkNumber(call, 'motorSpeed', speed);
    checkAtLeast(call, 'maxMotorTorque', maxTorque, 0);
    this[tie].change(call, this.#settings, { speed, maxTorque });
  }

  #native(call: string): Box2D.b2RevoluteJoint | undefined {
    this[tie].check(call);
    return this[tie].native && this[tie].as(this[tie].world.box2d.b2RevoluteJoint);
  }
}
