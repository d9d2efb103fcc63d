import { Fighter } from '../attacks/fighter';
import { burst, jolt, ring } from '../effects';
import { effects, floor, game, healthBar } from '../layers';
import { gap } from '../plots';
import { sounds } from '../sounds';
import type { Train } from '../train';
import type { Boost, Unit } from '../unit';
import { type Design, drawDesign } from './designs';

export const MAX_LEVEL = 3;

export function rangeOf(design: Design, level: number): number {
  return design.range * (0.88 + 0.12 * level);
}

export class Building extends Fighter<{ design: Design; level: number; train: Train }> {
  readonly design = this.props.design;
  readonly collider = this.add(new Collider('building', 'static', { circle: 8 }));
  level = this.props.level;
  health = this.maxHealth;
  private passing: Unit[] = [];

  constructor(props: Building['props'] & Vec2) {
    super(props);
    this.scale.pull(-0.9);
    ring(this, this.design.color, 24);
    const { boost } = this.design;
    if (boost) this.add(new Timer()).every(0.1, () => this.strengthenTrain(boost));
  }

  get maxHealth(): number {
    return (this.design.health * (1 + this.level)) / 2;
  }

  get range(): number {
    return rangeOf(this.design, this.level);
  }

  update(dt: number): void {
    const { weapon } = this.design;
    if (weapon) this.attack(weapon, dt, this.level, this.range);
  }

  hurt(damage: number): void {
    this.health -= damage;
    this.flash(0.3);
    sounds.hit(this);
    if (this.health > 0) return;
    burst(this, this.design.color, 16);
    jolt(2);
    sounds.wreck(this);
    this.kill();
  }

  /** Raises its level if that can rise, and mends it either way. */
  improve(): void {
    this.level = Math.min(MAX_LEVEL, this.level + 1);
    this.health = this.maxHealth;
    this.flash(0.6);
    ring(this, this.design.color, this.range);
  }

  draw(): void {
    const { x, y, design } = this;
    for (const unit of this.passing) {
      floor.line(x, y, unit.x, unit.y, 1, withAlpha(design.color, 150));
    }
    game.push(x, y, 0, this.scale.x);
    drawDesign(game, design, this.tint(design.color), this.aim);
    game.pop();
    for (let pip = 1; pip < this.level; pip++) {
      effects.rectangle(x - 14 + 5 * pip, y + 6, 5, 5, colors.bg);
      effects.rectangle(x - 13 + 5 * pip, y + 7, 3, 3, colors.yellow);
    }
    if (this.health < this.maxHealth) {
      healthBar(x, y - 11, 16, this.health / this.maxHealth, colors.green);
    }
  }

  private strengthenTrain(boost: Boost): void {
    this.passing = this.props.train.units.filter((unit) => gap(unit, this) < this.range);
    for (const unit of this.passing) {
      if (!unit.receive(this, boost, 0.25 + 0.5 * this.level)) continue;
      this.scale.pull(0.12);
      sounds.boost(this);
    }
  }
}
