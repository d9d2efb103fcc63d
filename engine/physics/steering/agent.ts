import { checkAtLeast, checkNumber, checkOptions, checkPositive } from '../../core/check';
import type { GameObject } from '../../core/game-object';
import { limit, normalize, type Vec2 } from '../../math/vector';
import type { Collider } from '../collider';
import { rig } from '../rig';
import { OPTIONS, type SteeringOptions } from './options';

/** A collider during one call of a behaviour, with the arguments that all of them share checked. */
export class Agent {
  readonly owner: GameObject;
  readonly velocity: Vec2;
  readonly responseTime: number;
  readonly #scale: number;
  readonly #maxAcceleration: number;

  constructor(
    readonly call: string,
    collider: Collider,
    readonly maxSpeed: number,
    options: SteeringOptions,
    known = OPTIONS,
  ) {
    this.owner = collider[rig].owner(call);
    if (collider.bodyType !== 'dynamic') {
      throw new Error(
        `${call}: forces move only a 'dynamic' collider, and this one is '${collider.bodyType}'`,
      );
    }
    checkAtLeast(call, 'maxSpeed', maxSpeed, 0);
    checkOptions(call, options, known);
    const { weight = 1, responseTime = 0.2, maxAcceleration = Infinity } = options;
    checkNumber(call, 'weight', weight);
    checkPositive(call, 'responseTime', responseTime);
    if (maxAcceleration !== Infinity) checkAtLeast(call, 'maxAcceleration', maxAcceleration, 0);
    this.velocity = collider.getVelocity();
    this.responseTime = responseTime;
    // Scaling by mass makes a gnat and a boss handle alike.
    this.#scale = collider[rig].mass * weight;
    this.#maxAcceleration = maxAcceleration;
  }

  /** The force that brings its velocity round to `speed` in a direction of any length. */
  head(x: number, y: number, speed = this.maxSpeed, urgency = 1): Vec2 {
    const way = normalize(x, y);
    const rate = urgency / this.responseTime;
    const acceleration = limit(
      (way.x * speed - this.velocity.x) * rate,
      (way.y * speed - this.velocity.y) * rate,
      this.#maxAcceleration,
    );
    return { x: acceleration.x * this.#scale, y: acceleration.y * this.#scale };
  }

  /** The same towards a point, or with a negative speed away from it. */
  headFor(x: number, y: number, speed = this.maxSpeed): Vec2 {
    return this.head(x - this.owner.x, y - this.owner.y, speed);
  }
}
