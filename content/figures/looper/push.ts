import { arrow } from '../kit';
import { scene } from './scene';

const DURATION = 0.5;
const DRAG = 9;

/** Lets a body be knocked towards the middle of the loop, as an enemy from outside would knock it. */
export class Push extends GameObject<{ collider: Collider; usualDrag: number }> {
  timer = this.add(new Timer());
  /** While this is true, nothing should steer the body. */
  active = false;
  /** How far the body is drawn turned from its heading. */
  tumble = 0;
  private way: Vec2 = { x: 0, y: 0 };

  start(impulse: number, after?: () => void): void {
    const { collider, usualDrag } = this.props;
    const { x, y } = collider.getPosition();
    this.way = normalize(240 - x, 135 - y);
    collider.applyImpulse(this.way.x * impulse, this.way.y * impulse);
    collider.setLinearDamping(DRAG);
    this.active = true;
    this.tumble = 2 * Math.PI;

    const recover = (): void => {
      this.active = false;
      collider.setLinearDamping(usualDrag);
      after?.();
    };
    this.timer.tween(
      DURATION,
      'push',
      this,
      { tumble: 0 },
      { ease: ease.cubicOut, after: recover },
    );
  }

  /** Draws the blow as an arrow behind the body. */
  paint(): void {
    if (!this.active) return;
    const { x, y } = this.props.collider.getPosition();
    const behind = (by: number): Vec2 => ({ x: x - this.way.x * by, y: y - this.way.y * by });
    arrow(scene, behind(27), behind(9), colors.white);
  }
}
