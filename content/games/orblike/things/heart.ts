import { glow, shadow } from '../effects/light';
import { floor, game } from '../layers';
import { MAX_HEALTH, type Player } from './player';

const PIXELS = ['.##.##.', '#######', '#######', '.#####.', '..###..', '...#...'];
const CLEAR = withAlpha(colors.white, 0);
const PINK = lighten(colors.red, 1.5);
/** How near a player who needs it must be to draw it in, and to take it. */
const PULL = 44;
const REACH = 9;

export const heartImage = an.imageFromPixels(7, 6, (x, y) =>
  PIXELS[y][x] === '#' ? colors.white : CLEAR,
);

/** Left by a seeker. It waits until the player has a use for it. */
export class Heart extends GameObject<{ player: Player }> {
  update(dt: number): void {
    const { player } = this.props;
    const gap = distance(this.x, this.y, player.x, player.y);
    if (player.active && player.health < MAX_HEALTH && gap < PULL) {
      this.x = lerpDt(0.9, 0.3, dt, this.x, player.x);
      this.y = lerpDt(0.9, 0.3, dt, this.y, player.y);
      if (gap < REACH) {
        player.heal();
        this.kill();
      }
    }
    const y = Math.round(this.y + 2 * Math.sin(4 * an.time));
    glow(floor, this, 30, PINK, 36);
    shadow(this.x, this.y + 10, 8);
    game.image(heartImage, Math.round(this.x), y, { scale: 2, tint: PINK });
  }
}
