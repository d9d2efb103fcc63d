import { glow } from '../effects/light';
import { ring } from '../effects/particles';
import { play } from '../effects/sounds';
import { Sign } from '../interface/sign';
import { floor } from '../layers';
import type { Player } from './player';

const HALF = 9;

/** A switch in the floor. Walking is all that it takes, so it works with any device. */
export class Plate extends GameObject<{
  player: Player;
  label: () => string;
  onStep: () => void;
}> {
  private pressed = false;

  constructor(init: ObjectInit & Plate['props']) {
    super(init);
    this.add(new Sign({ x: this.x + 80, y: this.y - 8, text: init.label, tint: colors.fgAlt }));
  }

  update(): void {
    const { player, onStep } = this.props;
    const pressed = distance(this.x, this.y, player.x, player.y) < HALF + 5;
    if (pressed && !this.pressed) {
      onStep();
      ring(this, 30, colors.fg);
      play('click', this);
    }
    this.pressed = pressed;

    const [left, top] = [this.x - HALF, this.y - HALF];
    const lift = pressed ? 0 : 3;
    const face = darken(colors.fgAlt, pressed ? 0.45 : 0.62);
    glow(floor, this, 30, colors.fg, pressed ? 30 : 12);
    floor.roundedRectangle(left, top, 2 * HALF, 2 * HALF, 3, darken(face, 0.5));
    floor.roundedRectangle(left, top - lift, 2 * HALF, 2 * HALF, 3, face);
    floor.circleLine(this.x, this.y - lift, 4, colors.fg, { lineWidth: 2 });
  }
}
