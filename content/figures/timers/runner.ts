import { ink, panel } from '../kit';
import { Timeline } from './timeline';
import { Track } from './track';

const game = an.layer('game');
const [star, token, fire] = [emoji('star', 26), emoji('star', 12), emoji('fire', 28)];
const [cool, plain, hurt] = [emoji('cool', 28), emoji('smile', 28), emoji('dizzy', 28)];

/** The seconds of safety that a star is meant to give. */
export const SHIELD = 2;

/** Runners keep pace with the playhead, so a place on their course is also a time. */
export const timeline = new Timeline(28, 424, 6);

// The legend is drawn late, so that it lies over the first runner's panel.
an.lateAction(() => {
  const large = { scale: 2, align: 'right' } as const;
  game.text('promised', 280, 14, darken(ink.accent, 0.8), large);
  game.text('shield up', 364, 14, colors.blue, large);
  game.text('timer fires', 462, 14, colors.fg, large);
});

/** Runs past two stars and through a fire that the second star should protect it from. */
export class Runner extends GameObject<{
  title: string;
  shade: Color;
  onStar: (runner: Runner, timer: Timer) => void;
}> {
  shielded = false;
  burns = 0;
  #burnt = false;
  #stars: number[] = [];
  #flames: number[] = [];
  readonly #shield = new Track(timeline);
  readonly #drops = new Track(timeline);
  readonly #bubble = this.add(new Spring(0));

  /** A callback for a timer. */
  readonly dropShield = (): void => {
    this.shielded = false;
    this.#drops.mark();
  };

  /** Lays out a course with `gap` seconds between its stars. */
  start(timer: Timer, gap: number): void {
    this.shielded = this.#burnt = false;
    this.#stars = [0.7, 0.7 + gap];
    this.#flames = [1.3, 1.55, 1.8].map((later) => this.#stars[1] + later);
    for (const time of this.#stars) timer.after(time, () => this.props.onStar(this, timer));
    for (const time of this.#flames) timer.after(time, () => this.#touchFire());
  }

  update(): void {
    const { title, shade } = this.props;
    panel(game, 8, this.y, 464, 124);
    game.text(title, 18, this.y + 6, shade, { scale: 2 });
    this.#drawTimers(this.y + 69);
    this.#drawCourse(this.y + 67);
    this.#drawSelf(timeline.xOf(timeline.time), this.y + 52);
  }

  #touchFire(): void {
    if (this.shielded || this.#burnt) return;
    this.#burnt = true;
    this.burns++;
  }

  #drawTimers(top: number): void {
    timeline.drawRuler(game, top, top + 35);
    this.#shield.level = Number(this.shielded);
    this.#shield.draw(game, top + 10, 10, colors.blue);
    this.#stars.forEach((time, row) => {
      if (timeline.time < time) return;
      const [from, to] = [timeline.xOf(time), timeline.xOf(Math.min(timeline.time, time + SHIELD))];
      game.rectangle(from, top + 17 + row * 10, to - from, 3, darken(ink.accent, 0.6));
      game.image(token, from, top + 18 + row * 10);
    });
    this.#drops.draw(game, top + 35, 35, colors.fg, 1);
  }

  #drawCourse(ground: number): void {
    game.rectangle(timeline.left, ground, timeline.width + 1, 2, ink.faint);
    for (const time of this.#stars.filter((time) => time > timeline.time)) {
      game.image(star, timeline.xOf(time), ground - 18 + 2 * Math.sin(5 * an.time + time));
    }
    for (const time of this.#flames) {
      const scaleY = 1 + 0.12 * Math.sin(14 * an.time + 9 * time);
      game.image(fire, timeline.xOf(time), ground - 13 * scaleY, { scaleY });
    }
  }

  #drawSelf(x: number, ground: number): void {
    const y = ground - 4 * Math.abs(Math.sin(9 * an.time));
    const face = this.#burnt ? hurt : this.shielded ? cool : plain;
    this.#bubble.target = this.shielded ? 22 : 0;
    const radius = Math.max(this.#bubble.x, 0);
    game.circle(x, y, radius, withAlpha(colors.blue, 80));
    game.circleLine(x, y, radius, colors.blue, { lineWidth: 2 });
    game.image(face, x, y, { flash: this.#burnt && withAlpha(ink.broken, 130) });
  }
}
