import { Piece } from './actor';
import { burst, jolt, ring } from './effects';
import { block, floor, game, glow } from './layers';
import { sounds } from './sounds';

export const CORE_HEALTH = 100;

/** What the train guards. */
export class Core extends Piece {
  health = CORE_HEALTH;
  readonly collider = this.add(new Collider('core', 'static', { circle: 10 }));

  get color(): Color {
    if (this.health > CORE_HEALTH / 2) return colors.green;
    return this.health > CORE_HEALTH / 4 ? colors.yellow : colors.red;
  }

  hurt(damage: number): void {
    this.health = Math.max(0, this.health - damage);
    this.flash(0.5);
    ring(this, colors.red, 34);
    sounds.hurt();
    jolt(1.5);
    if (this.health > 0) return;

    burst(this, colors.fg, 40);
    ring(this, colors.fg, 260);
    jolt(5);
    sounds.wreck();
    this.kill();
  }

  repair(amount: number): void {
    this.health = Math.min(CORE_HEALTH, this.health + amount);
    this.flash(0.5);
    ring(this, colors.green, 34);
  }

  draw(): void {
    const { x, y, color } = this;
    glow(this, 64, color, 0.2);
    const ripple = loop(an.scaledTime, 2) / 2;
    floor.circleLine(x, y, 12 + 20 * ease.cubicOut(ripple), withAlpha(color, 90 * (1 - ripple)));

    const top = -Math.PI / 2;
    const end = top + (2 * Math.PI * this.health) / CORE_HEALTH;
    game.circle(x, y, 13, colors.bg);
    game.arcLine(x, y, 13, top, end, color, { lineWidth: 2 });
    game.push(x, y, Math.PI / 4, this.scale.x + 0.05 * Math.sin(an.scaledTime * 4));
    block(game, 13, 13, this.tint(colors.fg));
    block(game, 5, 5, this.tint(color));
    game.pop();
  }
}
