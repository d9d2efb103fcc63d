import { hud } from '../layers';
import { drawOrb } from '../things/orb';
import { MAX_HEALTH, type Player } from '../things/player';
import { Seeker } from '../things/seeker';
import { letter } from './lettering';

const HEART = ['.##.##.', '#######', '#######', '.#####.', '..###..', '...#...'];
const CLEAR = withAlpha(colors.white, 0);
const heart = an.imageFromPixels(7, 6, (x, y) => (HEART[y][x] === '#' ? colors.white : CLEAR));

/** Health and counts at the top left, a banner at the top, and a notice at the bottom. */
export class Hud extends GameObject<{ player: Player; progress: { orbs: number } }> {
  private timer = this.add(new Timer());
  private hearts = Array.from({ length: MAX_HEALTH }, () => this.add(new Spring(2)));
  private bannerY = this.add(new Spring(-50, { frequency: 2, bounce: 0.3 }));
  private banner = '';
  private notice = '';
  private seekers = 0;

  constructor(init: Hud['props']) {
    super(init);
    this.timer.every(0.1, () => (this.seekers = an.all(Seeker).length));
    this.timer.watch(init.player, 'health', (now, before) => {
      const changed = this.hearts.slice(Math.min(now, before), Math.max(now, before));
      for (const spring of changed) spring.pull(1.5);
    });
  }

  /** Shows a title, and takes it away a moment after the player starts to walk. */
  announce(title: string): void {
    this.banner = title;
    this.notice = '';
    this.bannerY.target = 14;
    this.timer.cancel('banner');
    const hide = (): void => this.timer.after(1.2, 'banner', () => (this.bannerY.target = -50));
    this.timer.when(() => this.props.player.walking, 'walk', hide, { times: 1 });
  }

  notify(notice: string): void {
    this.notice = notice;
    this.timer.after(3, 'notice', () => (this.notice = ''));
  }

  lateUpdate(): void {
    this.drawHealth();
    this.drawCounts();
    const middle = an.width / 2;
    if (this.notice)
      letter(hud, this.notice, { x: middle, y: 244 }, colors.fg, { align: 'center' });
    if (this.bannerY.x < -40) return;
    letter(hud, this.banner, { x: middle, y: this.bannerY.x }, colors.fg, {
      align: 'center',
      scale: 4,
      effect: (each) => (each.y = 0.5 * Math.sin(3 * an.time - 0.7 * each.index)),
    });
  }

  private drawHealth(): void {
    this.hearts.forEach((spring, index) => {
      const x = 15 + 17 * index;
      const scale = spring.atRest(0.05) ? 2 : spring.x;
      const tint = index < this.props.player.health ? colors.red : darken(colors.grey, 0.55);
      hud.image(heart, x, 16, { scale, tint: withAlpha(colors.black, 190) });
      hud.image(heart, x, 14, { scale, tint, flash: scale > 2.6 });
    });
  }

  private drawCounts(): void {
    drawOrb(hud, { x: 15, y: 33 }, 5, colors.orange);
    letter(hud, `${this.props.progress.orbs}`, { x: 25, y: 24 }, colors.fg);

    const { seekers } = this;
    if (seekers === 0) return;
    hud.roundedRectangle(8, 47, 14, 6, 3, colors.red);
    letter(hud, `${seekers}`, { x: 25, y: 41 }, colors.fg);
  }
}
