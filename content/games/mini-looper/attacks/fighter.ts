import { Piece } from '../actor';
import { Seeker } from '../enemies/seeker';
import type { Weapon } from './weapons';

/** A unit or a building: whatever can use a weapon. */
export abstract class Fighter<Props extends object> extends Piece<Props> {
  /** The direction of its last shot. */
  protected aim = -Math.PI / 4;
  private untilShot = an.random.float(0.5);

  /** Reloads for `dt` seconds, then fires at the nearest seeker. `power` multiplies the damage. */
  protected attack(weapon: Weapon, dt: number, power: number, range = weapon.range): void {
    this.untilShot -= dt;
    if (this.untilShot > 0) return;
    const { x, y } = this;
    const target = an.physics.queryNearest(x, y, range, Seeker);
    // With nothing in range it looks again shortly, which is far cheaper than in every tick.
    this.untilShot = (target ? weapon.reload : 0.15) * an.random.float(0.85, 1.15);
    if (!target) return;

    const size = Math.min(1.6, 0.85 + 0.15 * power);
    an.add(weapon.fire({ x, y, target, size, color: weapon.color, damage: weapon.damage * power }));
    weapon.sound(this);
    this.aim = angleToPoint(x, y, target.x, target.y);
    this.scale.pull(0.25);
  }
}
