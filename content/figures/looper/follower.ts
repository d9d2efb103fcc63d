import { Push } from './push';
import { drawUnit, type Pose } from './scene';

/** A unit with a body of its own, which goes nowhere until a model moves it. */
export class Follower extends GameObject<{ leader: Pose & { collider: Collider }; drag: number }> {
  leader = this.props.leader;
  collider = this.add(
    new Collider(
      'train',
      'dynamic',
      { box: [10, 9] },
      { fixedRotation: true, linearDamping: this.props.drag },
    ),
  );
  push = this.add(new Push({ collider: this.collider, usualDrag: this.props.drag }));
  heading = 0;

  /** Turns its body to point at the unit in front. */
  faceLeader(): void {
    this.heading = angleToPoint(this.x, this.y, this.leader.x, this.leader.y);
    this.collider.setAngle(this.heading);
  }

  paint(shade: Color): void {
    const { x, y, heading, push } = this;
    drawUnit({ x, y, heading: heading + push.tumble }, push.active ? colors.white : shade);
    push.paint();
  }
}
