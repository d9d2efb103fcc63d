import { direction, distance, length, limit, normalize, type Vec2 } from '../../math/vector';

/** How a change of velocity becomes a force. */
export interface Handling {
  responseTime: number;
  maxAcceleration: number;
  scale: number;
}

/** The sums of steering, for whatever has a position and a velocity. Each gives a force. */
export class Mover {
  constructor(
    readonly position: Vec2,
    readonly velocity: Vec2,
    readonly maxSpeed: number,
    readonly handling: Handling,
  ) {}

  /** Brings its velocity round to `speed` in a direction of any length. */
  head(x: number, y: number, speed = this.maxSpeed, urgency = 1): Vec2 {
    const { responseTime, maxAcceleration, scale } = this.handling;
    const way = normalize(x, y);
    const rate = urgency / responseTime;
    const acceleration = limit(
      (way.x * speed - this.velocity.x) * rate,
      (way.y * speed - this.velocity.y) * rate,
      maxAcceleration,
    );
    return { x: acceleration.x * scale, y: acceleration.y * scale };
  }

  /** The same towards a point, or with a negative speed away from it. */
  headFor(x: number, y: number, speed = this.maxSpeed): Vec2 {
    return this.head(x - this.position.x, y - this.position.y, speed);
  }

  arrive(x: number, y: number, radius: number): Vec2 {
    const gap = distance(this.position.x, this.position.y, x, y);
    return this.headFor(x, y, this.maxSpeed * (gap < radius ? gap / radius : 1));
  }

  /** Heads for where another will be after the time that the two would take to meet head on. */
  intercept(other: Vec2, velocity: Vec2, speed = this.maxSpeed): Vec2 {
    const closing = this.maxSpeed + length(velocity.x, velocity.y);
    const gap = distance(this.position.x, this.position.y, other.x, other.y);
    const seconds = closing > 0 ? gap / closing : 0;
    return this.headFor(other.x + velocity.x * seconds, other.y + velocity.y * seconds, speed);
  }

  /** Heads for the point at an angle on a circle that lies ahead. */
  wander(angle: number, ahead: number, radius: number): Vec2 {
    const heading = normalize(this.velocity.x, this.velocity.y);
    const offset = direction(angle);
    return this.head(heading.x * ahead + offset.x * radius, heading.y * ahead + offset.y * radius);
  }

  /** Heads the way that some vectors go in sum, if they go any. */
  align(vectors: readonly Vec2[]): Vec2 {
    const total = sum(vectors);
    return total.x === 0 && total.y === 0 ? total : this.head(total.x, total.y);
  }

  gather(others: readonly Vec2[]): Vec2 {
    const total = sum(others);
    return others.length === 0
      ? total
      : this.headFor(total.x / others.length, total.y / others.length);
  }

  /** Heads at an angle, if there is one. */
  flow(angle: number | undefined): Vec2 {
    if (angle === undefined) return { x: 0, y: 0 };
    const way = direction(angle);
    return this.head(way.x, way.y);
  }
}

function sum(vectors: readonly Vec2[]): Vec2 {
  const total = { x: 0, y: 0 };
  for (const { x, y } of vectors) {
    total.x += x;
    total.y += y;
  }
  return total;
}
