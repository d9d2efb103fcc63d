import { Effect, Piece } from './actor';
import { write } from './interface/text';
import { effects, hud } from './layers';
import { sounds } from './sounds';

/** Hops out of a kill, then flies to the purse. */
class Coin extends Effect<{ purse: Purse }> {
  protected duration = an.random.float(0.8, 1);
  private readonly hop = rotate(an.random.float(4, 14), 0, an.random.angle());

  draw(): void {
    const { purse } = this.props;
    const out = ease.cubicOut(this.progress * 3);
    const home = ease.cubicIn(this.progress * 2 - 1);
    const x = lerp(home, this.x + this.hop.x * out, purse.x);
    const y = lerp(home, this.y + this.hop.y * out, purse.y);
    effects.circle(x, y, 1.8, colors.yellow);
  }

  protected finish(): void {
    this.props.purse.flash(0.3);
    sounds.coin();
  }
}

export class Purse extends Piece<{ gold: number }> {
  gold = this.props.gold;

  earn(amount: number, from: Vec2): void {
    this.gold += amount;
    for (let coins = 0; coins < amount; coins += 2) {
      an.add(new Coin({ x: from.x, y: from.y, purse: this }));
    }
  }

  spend(amount: number): void {
    this.gold -= amount;
    this.flash(-0.4);
  }

  draw(): void {
    hud.circle(this.x, this.y, 6 * this.scale.x, this.tint(colors.yellow));
    hud.rectangle(this.x - 1, this.y - 3, 2, 6, darken(colors.yellow, 0.65));
    write(this.gold, this.x + 10, this.y - 9, colors.yellow, { scale: 2 });
  }
}
