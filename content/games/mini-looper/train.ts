import { Actor } from './actor';
import type { Weapon } from './attacks/weapons';
import { Seeker } from './enemies/seeker';
import { Head, type Steering } from './movement/head';
import { Trail } from './movement/trail';
import { road } from './road';
import { Unit } from './unit';

export interface TrainSettings extends Steering {
  /** Pixels between units, along the trail. */
  spacing: number;
}

const UNITS = 12;
const MAX_SPACING = 40;

/** A head that drives the road, and units that sit on its trail. They take `weapons` in turn. */
export class Train extends Actor<{ weapons: Weapon[]; settings: TrainSettings }> {
  readonly head = this.add(new Head({ ...road[0], settings: this.props.settings }));
  readonly units = Array.from({ length: UNITS }, (_, index) => {
    const { weapons } = this.props;
    return this.add(new Unit({ weapon: weapons[index % weapons.length], leads: index === 0 }));
  });
  private readonly trail = new Trail(road[0], UNITS * MAX_SPACING);

  constructor(props: Train['props']) {
    super(props);
    // One lap is laid in advance, so that the units begin on the road.
    for (const point of [...road, road[0]]) this.trail.extendTo(point);
    this.head.heading = this.trail.poseAt(0).heading;
    this.update();
    this.add(new Timer()).every(0.1, () => this.ram());
  }

  update(): void {
    this.trail.extendTo(this.head);
    this.units.forEach((unit, index) => {
      const { x, y } = this.trail.pointAt(index * this.props.settings.spacing);
      unit.x = x;
      unit.y = y;
    });
  }

  /** Which way a unit faces is only for show, so it is worked out just before the units are drawn. */
  draw(): void {
    this.units.forEach((unit, index) => {
      unit.heading = this.trail.poseAt(index * this.props.settings.spacing).heading;
    });
  }

  /** Nothing pushes the train off its trail: whatever touches it is thrown aside. */
  private ram(): void {
    for (const unit of this.units) {
      for (const seeker of an.physics.queryCircle(unit.x, unit.y, 6, Seeker)) {
        seeker.hurt(unit.power, unit, 90);
      }
    }
  }
}
