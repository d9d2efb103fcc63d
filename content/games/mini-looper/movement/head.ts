import { waypoints } from './waypoints';

export interface Turning {
  /** Seconds that the heading takes to cover 70% of its error. */
  time: number;
  /** How much of its speed the head gives up when it faces directly away from its waypoint. */
  corner: number;
}

export interface Steering {
  /** Pixels a second on a straight. */
  speed: number;
  /** How near the head must come to a waypoint before it takes the next. */
  seek: number;
  /** How it takes corners. Left out, this follows from the speed. */
  turning?: Turning;
}

an.physics.setGravity(0, 0);
an.physics.tag('train');

/** A faster head must turn sooner and brake harder, or it circles a waypoint for ever. */
export function turning(speed: number): Turning {
  return {
    time: Math.min(0.3, 30 / speed),
    corner: clamp(0.4 + 0.0035 * (speed - 100), 0.4, 1),
  };
}

/** The only part of the train that steers. */
export class Head extends GameObject<{ settings: Steering }> {
  collider = this.add(new Collider('train', 'dynamic', { box: [10, 9] }, { fixedRotation: true }));
  target = waypoints[1];
  heading = this.bearing();
  laps = 0;

  update(dt: number): void {
    if (this.isDoneWithTarget()) this.takeNextWaypoint();

    const { speed } = this.props.settings;
    const { time, corner } = this.props.settings.turning ?? turning(speed);
    this.heading = lerpAngleDt(0.7, time, dt, this.heading, this.bearing());
    const error = Math.abs(angleDelta(this.heading, this.bearing()));
    const pace = speed * clamp(1 - (corner * error) / Math.PI, 0.1, 1);
    this.collider.setVelocity(pace * Math.cos(this.heading), pace * Math.sin(this.heading));
  }

  protected isDoneWithTarget(): boolean {
    return distance(this.x, this.y, this.target.x, this.target.y) < this.props.settings.seek;
  }

  private bearing(): number {
    return angleToPoint(this.x, this.y, this.target.x, this.target.y);
  }

  private takeNextWaypoint(): void {
    const reached = waypoints.indexOf(this.target);
    if (reached === 0) this.laps++;
    this.target = waypoints[(reached + 1) % waypoints.length];
  }
}
