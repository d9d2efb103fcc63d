import { drawBlock } from './layers';
import { waypoints } from './road';
import { Trail } from './trail';

export interface TrainSettings {
  /** Pixels a second on a straight. */
  speed: number;
  /** How near the head must come to a waypoint before it takes the next. */
  seek: number;
  /** Pixels between units, along the trail. */
  spacing: number;
}

const MAX_SPACING = 40;

an.physics.setGravity(0, 0);
an.physics.tag('train');

/** A faster head must turn sooner and brake harder, or it circles a waypoint for ever. */
export function turning(speed: number): { time: number; corner: number } {
  return {
    time: Math.min(0.3, 30 / speed),
    corner: clamp(0.4 + 0.0035 * (speed - 100), 0.4, 1),
  };
}

class Unit<Props extends object = object> extends GameObject<Props & { color: Color }> {
  heading = 0;

  // Drawn in the late phase, when every unit is where it belongs.
  lateUpdate(): void {
    drawBlock(this, 10, 9, this.heading, this.props.color);
  }
}

/** The only unit that steers. */
class Head extends Unit<{ settings: TrainSettings }> {
  collider = this.add(new Collider('train', 'dynamic', { box: [10, 9] }, { fixedRotation: true }));
  target = waypoints[1];
  heading = this.bearing();
  laps = 0;

  update(dt: number): void {
    const { speed, seek } = this.props.settings;
    if (distance(this.x, this.y, this.target.x, this.target.y) < seek) this.takeNextWaypoint();

    const { time, corner } = turning(speed);
    this.heading = lerpAngleDt(0.7, time, dt, this.heading, this.bearing());
    const error = Math.abs(angleDelta(this.heading, this.bearing()));
    const pace = speed * clamp(1 - (corner * error) / Math.PI, 0.1, 1);
    this.collider.setVelocity(pace * Math.cos(this.heading), pace * Math.sin(this.heading));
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

/** A head that drives the road, and followers that sit on its trail. */
export class Train extends GameObject<{
  units: number;
  palette: Color[];
  settings: TrainSettings;
}> {
  head = this.add(
    new Head({ ...waypoints[0], color: this.props.palette[0], settings: this.props.settings }),
  );
  followers = Array.from({ length: this.props.units - 1 }, (_, index) => {
    const { palette } = this.props;
    return this.add(new Unit({ color: palette[(index + 1) % palette.length] }));
  });
  trail = new Trail(waypoints[0], this.props.units * MAX_SPACING);

  constructor(props: Train['props']) {
    super(props);
    // One lap is laid in advance, so that the followers begin on the road.
    for (const waypoint of [...waypoints, waypoints[0]]) this.trail.extendTo(waypoint);
  }

  update(): void {
    this.trail.extendTo(this.head);
    this.followers.forEach((unit, index) => {
      const back = (index + 1) * this.props.settings.spacing;
      const ahead = this.trail.pointAt(back - 3);
      const behind = this.trail.pointAt(back + 3);
      unit.set(this.trail.pointAt(back));
      unit.heading = angleToPoint(behind.x, behind.y, ahead.x, ahead.y);
    });
  }
}
