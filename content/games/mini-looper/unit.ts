import { Fighter } from './attacks/fighter';
import type { Weapon } from './attacks/weapons';
import { block, floor, game, glow } from './layers';

/** `'power'` multiplies a unit's damage, and `'haste'` how fast it reloads. */
export type Boost = 'power' | 'haste';

/** Seconds for which a unit keeps a boost after it has left the building behind. */
const BOOST_TIME = 3.5;

/** One fighter of the train. */
export class Unit extends Fighter<{ weapon: Weapon; leads: boolean }> {
  heading = 0;
  power = 1;
  haste = 1;
  /** By the building that gave each, so that two buildings add up and one does not. */
  private readonly boosts = new Map<GameObject, { boost: Boost; amount: number; until: number }>();

  /** Returns whether the boost is new, and not only renewed. */
  receive(giver: GameObject, boost: Boost, amount: number): boolean {
    const fresh = !this.boosts.has(giver);
    this.boosts.set(giver, { boost, amount, until: an.scaledTime + BOOST_TIME });
    if (fresh) this.flash(0.35);
    return fresh;
  }

  update(dt: number): void {
    this.power = this.haste = 1;
    this.boosts.forEach(({ boost, amount, until }, giver) => {
      if (an.scaledTime < until) this[boost] += amount;
      else this.boosts.delete(giver);
    });
    this.attack(this.props.weapon, dt * this.haste, this.power);
  }

  draw(): void {
    const { color } = this.props.weapon;
    if (this.haste > 1) this.drawSparks();
    if (this.power > 1) glow(this, 17, colors.orange, 0.55);
    game.push(this.x, this.y, this.heading, this.scale.x * (this.power > 1 ? 1.12 : 1));
    block(game, 12, 11, darken(color, 0.3));
    block(game, 10, 9, this.tint(color));
    if (this.power > 1 && !this.props.leads) block(game, 4, 4, colors.white);
    if (this.props.leads) for (const y of [-3, 1]) game.rectangle(1, y, 2, 2, colors.bg);
    game.pop();
  }

  private drawSparks(): void {
    floor.push(this.x, this.y, this.heading);
    const slip = 6 * loop(an.scaledTime * 6, 1);
    for (const y of [-9.5, 8]) floor.rectangle(-slip, y, 6, 1.5, colors.yellow);
    floor.pop();
  }
}
