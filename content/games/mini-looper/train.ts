import { drawBlock } from './layers';
import { Head, type Steering } from './movement/head';
import { Trail } from './movement/trail';
import { waypoints } from './movement/waypoints';

export interface TrainSettings extends Steering {
  /** Pixels between units, along the trail. */
  spacing: number;
}

const MAX_SPACING = 40;

class Unit extends GameObject<{ color: Color }> {
  heading = 0;

  // Drawn in the late phase, when every unit is where it belongs.
  lateUpdate(): void {
    drawBlock(this, 10, 9, this.heading, this.props.color);
  }
}

/** A head that drives the road, and followers that sit on its trail. */
export class Train extends GameObject<{
  units: number;
  palette: Color[];
  settings: TrainSettings;
}> {
  head = this.add(new Head({ ...waypoints[0], settings: this.props.settings }));
  units = Array.from({ length: this.props.units }, (_, index) => {
    const { palette } = this.props;
    return this.add(new Unit({ color: palette[index % palette.length] }));
  });
  followers = this.units.slice(1);
  trail = new Trail(waypoints[0], this.props.units * MAX_SPACING);

  constructor(props: Train['props']) {
    super(props);
    // One lap is laid in advance, so that the followers begin on the road.
    for (const waypoint of [...waypoints, waypoints[0]]) this.trail.extendTo(waypoint);
  }

  update(): void {
    this.trail.extendTo(this.head);
    this.units.forEach((unit, index) =>
      unit.set(this.trail.poseAt(index * this.props.settings.spacing)),
    );
  }
}
