import { glow, shadow } from '../effects/light';
import { floor, game } from '../layers';

export const SIZE = 10;

const SCARF_LINK = 2.5;

/** What it needs to know of the player. */
interface Body extends Vec2 {
  way: Vec2;
  walking: boolean;
  shielded: boolean;
  health: number;
}

/** How the player is drawn: a block that leans, squashes and blinks, and trails a scarf. */
export class PlayerLook extends GameObject<{ body: Body }> {
  private size = this.add(new Spring(1, { frequency: 2.5 }));
  private width = this.add(new Spring(1, { frequency: 5, bounce: 0.55 }));
  private timer = this.add(new Timer());
  private gaze = { x: 0, y: 0 };
  private idleGaze = { x: 1, y: 0 };
  private scarf = Array.from({ length: 5 }, () => ({ x: 0, y: 0 }));

  constructor(init: PlayerLook['props']) {
    super(init);
    this.timer.every([0.9, 2], () => {
      this.idleGaze = direction(an.random.normal(0, 1.2));
      if (!init.body.walking) this.squash(0.2);
    });
  }

  squash(amount: number): void {
    this.width.pull(amount);
  }

  appear(): void {
    this.size.target = 1;
    this.squash(-0.4);
  }

  vanish(): void {
    this.size.target = 0;
  }

  // Late, so that the player is on top of whatever the map has drawn.
  lateUpdate(dt: number): void {
    const { body } = this.props;
    const size = this.size.x;
    if (body.health === 0 || size < 0.1) return;
    const aim = body.walking ? body.way : this.idleGaze;
    this.gaze.x = lerpDt(0.9, 0.12, dt, this.gaze.x, aim.x);
    this.gaze.y = lerpDt(0.9, 0.12, dt, this.gaze.y, aim.y);

    glow(floor, body, 64, colors.blue, 14);
    shadow(body.x, body.y + SIZE / 2, 12 * size);
    if (size > 0.7) this.drawScarf(dt);

    // It is scaled from its feet, and what it gains in width it loses in height.
    const lean = body.walking ? 0.12 * this.gaze.x : 0;
    const [x, y] = [Math.round(body.x), Math.round(body.y) + SIZE / 2];
    game.push(x, y, lean, size * this.width.x, size * (2 - this.width.x));
    const flashing = body.shielded && loop(an.time, 0.16) < 0.08;
    game.roundedRectangle(-SIZE / 2, -SIZE, SIZE, SIZE, 2, flashing ? colors.red : colors.white);
    this.drawEyes();
    game.pop();
  }

  private drawEyes(): void {
    const height = loop(an.time, 3.3) > 3.15 ? 1 : 3;
    const [x, y] = [Math.round(this.gaze.x * 2), Math.round(this.gaze.y * 1.5) - 4 - height];
    for (const eye of [-2, 1]) game.rectangle(x + eye, y, 1, height, colors.bg);
  }

  /** Each link is blown a little by a draught, and then pulled back to the one before. */
  private drawScarf(dt: number): void {
    const { body } = this.props;
    let before = { x: body.x, y: body.y + 1 };
    this.scarf.forEach((link, index) => {
      const flutter = 26 * Math.sin(7 * an.time - 1.3 * index);
      const slack = limit(
        link.x - 30 * dt - before.x,
        link.y + flutter * dt - before.y,
        SCARF_LINK,
      );
      [link.x, link.y] = [before.x + slack.x, before.y + slack.y];
      game.capsule(before.x, before.y, link.x, link.y, 2.2 - 0.3 * index, colors.blue);
      before = link;
    });
  }
}
