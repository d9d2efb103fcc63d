import { checkAtLeast, checkNumbers, checkPositive, checkWhole, reject } from '../../core/check';
import { an } from '../../core/current';
import type { GameObject } from '../../core/game-object';
import { internal } from '../../core/internal';
import type { Selector } from '../../core/selector';
import { flatPoints, type Points } from '../../math/points';
import { direction, distance, length, normalize, type Vec2 } from '../../math/vector';
import type { Collider } from '../collider';
import { rig } from '../rig';
import { Agent } from './agent';
import { flowAt, type FlowField } from './flow-field';
import { neighborsOf, subjectOf, velocityOf, type Neighbors } from './neighbors';
import {
  PATH_OPTIONS,
  WALL_OPTIONS,
  WANDER_OPTIONS,
  type FollowPathOptions,
  type PathForce,
  type SteeringOptions,
  type WallAvoidanceOptions,
  type WanderOptions,
} from './options';
import { avoidWalls } from './walls';

/**
 * The type of `collider.steering`. Each behaviour returns the force that turns the body's velocity
 * into the one that it wants, at up to `maxSpeed` pixels a second. It allows for mass, and moves
 * nothing until it is given to {@link apply}.
 */
export class Steering {
  readonly #collider: Collider;
  #wanderAngle: number | undefined;

  /** @internal */
  constructor(collider: Collider) {
    this.#collider = collider;
  }

  /** Applies the sum of some forces, for one tick. */
  apply(...forces: Vec2[]): void {
    this.#collider[rig].live('apply');
    let x = 0;
    let y = 0;
    for (const force of forces) {
      if (!Number.isFinite(force?.x + force?.y))
        reject('apply', 'each force', 'a finite { x, y }', force);
      x += force.x;
      y += force.y;
    }
    if (x !== 0 || y !== 0) this.#collider.applyForce(x, y);
  }

  /** Heads for a point at full speed, and so overshoots it. */
  seek(x: number, y: number, maxSpeed: number, options: SteeringOptions = {}): Vec2 {
    if (!Number.isFinite(x + y)) checkNumbers('seek', { x, y });
    return new Agent('seek', this.#collider, maxSpeed, options).headFor(x, y);
  }

  /** Heads away from a point, however far off that is. */
  flee(x: number, y: number, maxSpeed: number, options: SteeringOptions = {}): Vec2 {
    if (!Number.isFinite(x + y)) checkNumbers('flee', { x, y });
    return new Agent('flee', this.#collider, maxSpeed, options).headFor(x, y, -maxSpeed);
  }

  /**
   * Heads for a point, slowing within `radius` pixels to stop on it. It does not overshoot if the
   * radius is at least `4 * responseTime * maxSpeed`.
   */
  arrive(
    x: number,
    y: number,
    radius: number,
    maxSpeed: number,
    options: SteeringOptions = {},
  ): Vec2 {
    if (!Number.isFinite(x + y)) checkNumbers('arrive', { x, y });
    checkPositive('arrive', 'radius', radius);
    return new Agent('arrive', this.#collider, maxSpeed, options).arrive(x, y, radius);
  }

  /** Heads for where an object is going to be, by the velocity of its collider. */
  pursuit(target: GameObject, maxSpeed: number, options: SteeringOptions = {}): Vec2 {
    const agent = new Agent('pursuit', this.#collider, maxSpeed, options);
    const other = subjectOf('pursuit', 'target', target);
    return agent.intercept(other, velocityOf(other));
  }

  /** Heads away from where an object is going to be, by the velocity of its collider. */
  evade(pursuer: GameObject, maxSpeed: number, options: SteeringOptions = {}): Vec2 {
    const agent = new Agent('evade', this.#collider, maxSpeed, options);
    const other = subjectOf('evade', 'pursuer', pursuer);
    return agent.intercept(other, velocityOf(other), -maxSpeed);
  }

  /** Roams in smooth curves, drawing on `an.random`. Call it once a tick. */
  wander(maxSpeed: number, options: WanderOptions = {}): Vec2 {
    const agent = new Agent('wander', this.#collider, maxSpeed, options, WANDER_OPTIONS);
    const { distance: ahead = 50, radius = 50, jitter = 20 } = options;
    checkAtLeast('wander', 'distance', ahead, 0);
    checkAtLeast('wander', 'radius', radius, 0);
    checkAtLeast('wander', 'jitter', jitter, 0);
    this.#wanderAngle ??= an.random.angle();
    this.#wanderAngle += an.random.float(-1, 1) * jitter * an.physics[internal].elapsed;
    return agent.wander(this.#wanderAngle, ahead, radius);
  }

  /** Heads away from the others within `radius` pixels, harder the nearer they are. With none it is zero. */
  separate(
    radius: number,
    others: Neighbors,
    maxSpeed: number,
    options: SteeringOptions = {},
  ): Vec2 {
    const agent = new Agent('separate', this.#collider, maxSpeed, options);
    const { x, y } = agent.owner;
    const push = { x: 0, y: 0 };
    for (const other of neighborsOf(agent, radius, others)) {
      const gap = distance(x, y, other.x, other.y);
      const away = gap > 0 ? normalize(x - other.x, y - other.y) : direction(an.random.angle());
      push.x += away.x * (1 - gap / radius);
      push.y += away.y * (1 - gap / radius);
    }
    const urgency = Math.min(1, 2 * length(push.x, push.y));
    return urgency > 0 ? agent.head(push.x, push.y, maxSpeed, urgency) : { x: 0, y: 0 };
  }

  /** Heads the same way as the others within `radius` pixels. With none on the move it is zero. */
  align(radius: number, others: Neighbors, maxSpeed: number, options: SteeringOptions = {}): Vec2 {
    const agent = new Agent('align', this.#collider, maxSpeed, options);
    return agent.align(neighborsOf(agent, radius, others).map(velocityOf));
  }

  /** Heads for the middle of the others within `radius` pixels. With none it is zero. */
  cohesion(
    radius: number,
    others: Neighbors,
    maxSpeed: number,
    options: SteeringOptions = {},
  ): Vec2 {
    const agent = new Agent('cohesion', this.#collider, maxSpeed, options);
    return agent.gather(neighborsOf(agent, radius, others));
  }

  /**
   * Heads for the path's point at `index`, or for the next if it has reached that one, and stops at
   * the last. Start with 0, and from then on pass the `index` that it returns.
   */
  followPath(
    path: Points,
    index: number,
    maxSpeed: number,
    options: FollowPathOptions = {},
  ): PathForce {
    const agent = new Agent('followPath', this.#collider, maxSpeed, options, PATH_OPTIONS);
    const { seekDistance = 15, loop = false } = options;
    const points = flatPoints('followPath', path, 1);
    const count = points.length / 2;
    checkWhole('followPath', 'index', index, 0, count - 1);
    checkPositive('followPath', 'seekDistance', seekDistance);
    const { owner } = agent;
    const reached =
      distance(owner.x, owner.y, points[index * 2], points[index * 2 + 1]) < seekDistance;
    const isEnd = (at: number): boolean => !loop && at === count - 1;
    const next = reached && !isEnd(index) ? (index + 1) % count : index;
    const [x, y] = points.slice(next * 2);
    const brakingDistance = Math.max(seekDistance, 3 * agent.handling.responseTime * maxSpeed);
    const force = isEnd(next) ? agent.arrive(x, y, brakingDistance) : agent.headFor(x, y);
    return { ...force, index: next, done: reached && isEnd(index) };
  }

  /** Heads the way that a field points where the body is. Where it has no angle the force is zero. */
  flowField(field: FlowField, maxSpeed: number, options: SteeringOptions = {}): Vec2 {
    const agent = new Agent('flowField', this.#collider, maxSpeed, options);
    return agent.flow(flowAt('flowField', field, agent.owner));
  }

  /**
   * Feels ahead for shapes of a tag, a class or a list of those, and veers along them, harder the
   * nearer they are. With none ahead it is zero. It finds no way out of a maze.
   */
  wallAvoidance(
    walls: Selector | readonly Selector[],
    maxSpeed: number,
    options: WallAvoidanceOptions = {},
  ): Vec2 {
    const agent = new Agent('wallAvoidance', this.#collider, maxSpeed, options, WALL_OPTIONS);
    const { lookAhead = 40 } = options;
    checkPositive('wallAvoidance', 'lookAhead', lookAhead);
    return avoidWalls('wallAvoidance', agent, agent.owner, walls, lookAhead);
  }
}
