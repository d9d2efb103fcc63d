import { HALF, heading, ink } from '../kit';
import { drawClock } from './icons';

const game = an.layer('game');
const COLUMNS = [-84, -42, 0, 42, 84];
const INVADERS_Y = 108;
const HUNTER_Y = 242;

export class Invader extends GameObject {
  /** Whichever timer makes it fire, under the name of {@link entry}. */
  trigger: Timer | undefined;
  readonly entry = `fire from ${this.x}`;
  readonly spring = this.add(new Spring(1));

  update(): void {
    game.image(emoji('invader', 32), this.x, this.y, { scale: this.spring.x });
  }
}

class Shot extends GameObject<{ shade: Color }> {
  update(dt: number): void {
    this.y += 130 * dt;
    if (this.y > HUNTER_Y - 20) this.kill();
    game.capsule(this.x, this.y - 4, this.x, this.y + 4, 2, this.props.shade);
  }
}

/** A row of invaders, and a hunter that shoots them one by one. Its own `timer` outlives them. */
export class Raid extends GameObject<{ reload: number }> {
  readonly timer = this.add(new Timer());
  readonly invaders = COLUMNS.map((x) => this.add(new Invader({ x: this.x + x, y: INVADERS_Y })));
  shotsByTheDead = 0;
  private readonly hunter = { x: this.x, beam: 0 };

  /** Lets off one of an invader's shots, whether or not the invader is there to do it. */
  fire(invader: Invader): void {
    if (invader.dead) this.shotsByTheDead++;
    else invader.spring.pull(0.2);
    const shade = invader.dead ? ink.broken : colors.fg;
    this.add(new Shot({ x: invader.x, y: invader.y + 14, shade }));
  }

  /** Moves the hunter under one of the invaders, and kills it. */
  hunt(column: number): void {
    const prey = this.invaders[column];
    const shoot = (): void => {
      prey.kill();
      this.hunter.beam = 1;
      this.timer.tween(0.3, this.hunter, { beam: 0 });
    };
    this.timer.tween(0.4, this.hunter, { x: prey.x }, { ease: ease.cubicInOut, after: shoot });
  }

  update(): void {
    const shared = this.invaders.some(({ trigger }) => trigger === this.timer);
    if (shared) {
      game.roundedRectangle(this.x - 106, 38, HALF.width - 16, 42, 4, ink.line);
      heading(game, "the level's timer", this.x, 46, ink.text);
    }
    for (const invader of this.invaders) this.drawTimer(invader, shared ? 66 : 82);
    this.drawHunter();
  }

  private drawHunter(): void {
    const { x, beam } = this.hunter;
    if (beam > 0) {
      game.line(x, INVADERS_Y, x, HUNTER_Y, 6 * beam, colors.fg);
      game.image(emoji('explosion', 40), x, INVADERS_Y, { scale: ease.cubicOut(beam) });
    }
    game.image(emoji('rocket', 28), x, HUNTER_Y, { rotation: -Math.PI / 4 });
  }

  private drawTimer({ x, y, dead, trigger, entry }: Invader, clockY: number): void {
    if (dead) game.image(emoji('invader', 32), x, y, { flash: ink.line });
    const wait = trigger?.dead ? undefined : trigger?.getTimeLeft(entry);
    if (wait === undefined) return;
    const shade = dead ? ink.broken : ink.accent;
    game.line(x, clockY, x, y - 10, 2, darken(shade, 0.6));
    drawClock(game, x, clockY, 1 - wait / this.props.reload, shade);
  }
}
