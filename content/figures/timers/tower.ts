import { HALF, heading, ink } from '../kit';
import { Timeline } from './timeline';
import { Track } from './track';

const game = an.layer('game');
const [robot, apple] = [emoji('robot', 32), emoji('apple', 24)];
const blast = emoji('explosion', 36);
const [RANGE, ROAD, CHART] = [66, 72, 240];
const SHADOW = color('#3a3a40');

/** Crosses a tower's panel from left to right, to get at the apple. */
class Raider extends GameObject<{ icon: EmojiName; speed: () => number }> {
  readonly #sprite = emoji(this.props.icon, 26);

  update(dt: number): void {
    this.x += this.props.speed() * dt;
    const flutter = Math.sin(this.x / 9);
    game.image(this.#sprite, this.x, this.y + 3 * flutter, { rotation: flutter / 6, scaleX: -1 });
  }
}

/** Guards an apple, and charts the entry called `'gun'` on its timer. */
export class Tower extends GameObject<{ delay: () => number }> {
  shot = 0;
  missed = 0;
  readonly timer = this.add(new Timer());
  readonly #timeline = new Timeline(this.x - 100, 200, 8);
  readonly #inRange = new Track(this.#timeline);
  readonly #charges = new Track(this.#timeline);
  readonly #shots = new Track(this.#timeline);
  readonly #recoil = this.add(new Spring(1));
  readonly #bite = this.add(new Spring(1));

  /** The raider that has been in range for longest, if there is one. */
  readonly target = (): Raider | undefined =>
    this.all(Raider).find(({ x, y }) => distance(x, y, this.x, this.y) < RANGE);

  readonly shoot = (): void => {
    const raider = this.target();
    if (!raider) return;
    raider.kill();
    this.shot++;
    this.#shots.mark();
    this.#recoil.pull(0.4);
    this.#show(0.5, (left) => {
      game.line(this.x, this.y, raider.x, raider.y, 6 * left * left, ink.accent);
      game.image(blast, raider.x, raider.y, { scale: ease.cubicOut(left) });
    });
  };

  /** Sends the same raiders in every round: three bees at `speed`, and a snake at 40% of it. */
  raid(speed: () => number): void {
    this.#timeline.play((timer) => {
      for (const time of [0.8, 2.6, 6.8]) timer.after(time, () => this.#send('bee', speed));
      timer.after(3.6, () => this.#send('snake', () => 0.4 * speed()));
    });
  }

  update(): void {
    const charge = clamp(1 - (this.timer.getTimeLeft('gun') ?? 0) / this.props.delay(), 0, 1);
    for (const raider of this.all(Raider)) if (raider.x > this.x + 88) this.#feed(raider);
    this.#drawScene(charge);
    this.#drawChart(charge);
  }

  #send(icon: EmojiName, speed: () => number): void {
    this.add(new Raider({ x: this.x - 98, y: ROAD, icon, speed }));
  }

  #feed(raider: Raider): void {
    raider.kill();
    this.missed++;
    this.#bite.pull(0.6);
    this.#show(0.9, (left) => {
      const shade = withAlpha(ink.broken, 255 * ease.cubicOut(left));
      game.text('-1', this.x + 84, Math.round(ROAD - 38 + 10 * left), shade, { scale: 2 });
    });
  }

  /** Draws over the scene for a while, with the share of that time which is left. */
  #show(seconds: number, draw: (left: number) => void): void {
    const end = an.time + seconds;
    this.lateAction(() => {
      draw(Math.max(end - an.time, 0) / seconds);
      return an.time >= end;
    });
  }

  #drawScene(charge: number): void {
    const { x, y } = this;
    game.circle(x, y, RANGE, this.target() ? SHADOW : mix(ink.panel, SHADOW, 0.3));
    game.circleLine(x, y, RANGE, this.target() ? ink.text : ink.line);
    for (let dash = -100; dash < 80; dash += 10) game.rectangle(x + dash, ROAD, 4, 1, ink.faint);
    game.image(apple, x + 95, ROAD, { scale: this.#bite.x });

    game.circleLine(x, y, 24, colors.bg, { lineWidth: 5 });
    const top = -Math.PI / 2;
    game.arcLine(x, y, 24, top, top + 2 * Math.PI * charge, colors.blue, { lineWidth: 5 });
    game.image(robot, x, y, { scale: this.#recoil.x });
  }

  #drawChart(charge: number): void {
    this.#inRange.level = this.target() ? 1 : 0;
    this.#charges.level = charge;
    game.rectangle(this.x - HALF.width / 2, CHART - 54, HALF.width, 2, colors.bg);
    this.#inRange.draw(game, CHART, 44, ink.faint);
    this.#charges.draw(game, CHART, 30, colors.blue);
    this.#shots.draw(game, CHART, 44, ink.accent, 1);
    this.#timeline.drawPlayhead(game, CHART - 44, CHART);
    heading(game, 'in range', this.x - 68, CHART + 11, ink.faint);
    heading(game, 'charge', this.x + 14, CHART + 11, colors.blue);
    heading(game, 'shot', this.x + 84, CHART + 11, ink.accent);
  }
}
