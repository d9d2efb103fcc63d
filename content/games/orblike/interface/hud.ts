import { LESSON_LENGTH } from '../controls';
import { play } from '../effects/sounds';
import { hud } from '../layers';
import { heartImage } from '../things/heart';
import { drawOrb } from '../things/orb';
import { MAX_HEALTH, type Player } from '../things/player';
import { Seeker } from '../things/seeker';
import { SOCKETS } from '../things/shrine';
import { letter } from './lettering';

/** How far in from the screen's sides a wound shows. */
const WOUND_WIDTH = 70;

/** Health and counts at the top left, a banner at the top, and a notice at the bottom. */
export class Hud extends GameObject<{ player: Player; progress: { orbs: number } }> {
  wound = 0;
  private timer = this.add(new Timer());
  private hearts = Array.from({ length: MAX_HEALTH }, () => this.add(new Spring(2)));
  private bannerY = this.add(new Spring(-50, { frequency: 2, bounce: 0.3 }));
  private banner = '';
  private notice = '';
  private seekers = 0;
  private taught = new Set<string>();

  constructor(init: Hud['props']) {
    super(init);
    this.timer.every(0.1, () => this.countSeekers());
    this.timer.every(0.7, () => init.player.health === 1 && this.hearts[0].pull(0.5));
    this.timer.watch(init.player.controls, 'hint', (hint) => this.teach(hint));
    this.timer.watch(init.player, 'health', (now, before) => {
      const changed = this.hearts.slice(Math.min(now, before), Math.max(now, before));
      for (const spring of changed) spring.pull(1.5);
      if (now < before) this.bleed(now === 0 ? 1 : 0.5);
    });
  }

  /** Shows a title, and takes it away a moment after the player starts to walk. */
  announce(title: string): void {
    this.banner = title;
    this.notice = '';
    this.seekers = 0;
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
    this.drawWound();
    this.drawHealth();
    this.drawOrbs();
    this.drawSeekers();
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

  /** Says once how a device walks, for someone who takes over from a replay and so missed the sign. */
  private teach(hint: string): void {
    const { player, progress } = this.props;
    const besideSign = progress.orbs === 0 && player.walked < LESSON_LENGTH;
    if (!besideSign && !this.taught.has(hint)) this.notify(hint.replace('\n', ' '));
    this.taught.add(hint);
  }

  private countSeekers(): void {
    const before = this.seekers;
    this.seekers = an.all(Seeker).length;
    if (before === 0 || this.seekers > 0) return;
    this.notify('All clear. On to the exit');
    play('cleared');
  }

  private bleed(seconds: number): void {
    this.wound = 1;
    this.timer.tween(seconds, 'wound', this, { wound: 0 });
  }

  private drawWound(): void {
    if (this.wound === 0) return;
    const [red, clear] = [withAlpha(colors.red, 130 * this.wound), withAlpha(colors.red, 0)];
    hud.rectangleGradientH(0, 0, WOUND_WIDTH, an.height, red, clear);
    hud.rectangleGradientH(an.width - WOUND_WIDTH, 0, WOUND_WIDTH, an.height, clear, red);
  }

  private drawHealth(): void {
    this.hearts.forEach((spring, index) => {
      const x = 15 + 17 * index;
      const scale = spring.atRest(0.05) ? 2 : spring.x;
      const tint = index < this.props.player.health ? colors.red : darken(colors.grey, 0.55);
      hud.image(heartImage, x, 16, { scale, tint: withAlpha(colors.black, 190) });
      hud.image(heartImage, x, 14, { scale, tint, flash: scale > 2.6 });
    });
  }

  /** The shrine's sockets show the goal. Once they are full, a number takes over. */
  private drawOrbs(): void {
    const { orbs } = this.props.progress;
    if (orbs >= SOCKETS) {
      drawOrb(hud, { x: 15, y: 33 }, 5, colors.orange);
      letter(hud, `${orbs}`, { x: 25, y: 24 }, colors.fg);
    } else {
      for (let socket = 0; socket < SOCKETS; socket++) {
        const at = { x: 12 + 10 * socket, y: 32 };
        hud.circle(at.x, at.y, 4, withAlpha(colors.black, 150));
        if (socket < orbs) drawOrb(hud, at, 4, colors.orange);
        else hud.circleLine(at.x, at.y, 4, withAlpha(colors.fg, 90));
      }
    }
  }

  private drawSeekers(): void {
    const { seekers } = this;
    if (seekers === 0) return;
    hud.roundedRectangle(8, 47, 14, 6, 3, colors.red);
    letter(hud, `${seekers}`, { x: 25, y: 41 }, colors.fg);
  }
}
