import { checkAtLeast, checkNumber, checkOptions, checkPositive } from '../../core/check';
import type { GameObject } from '../../core/game-object';
import type { Collider } from '../collider';
import { rig } from '../rig';
import { Mover } from './mover';
import { OPTIONS, type SteeringOptions } from './options';

/** A collider during one call of a behaviour, with the arguments that all of them share checked. */
export class Agent extends Mover {
  readonly call: string;
  readonly owner: GameObject;

  constructor(
    call: string,
    collider: Collider,
    maxSpeed: number,
    options: SteeringOptions,
    known = OPTIONS,
  ) {
    const owner = collider[rig].owner(call);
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
    // Scaling by mass makes a gnat and a boss handle alike.
    const scale = collider[rig].mass * weight;
    super(owner, collider.getVelocity(), maxSpeed, { responseTime, maxAcceleration, scale });
    this.call = call;
    this.owner = owner;
  }
}
