import { burst, jolt, ring } from '../effects';
import { block, game } from '../layers';
import { CENTRE } from '../plots';
import { sounds } from '../sounds';
import { Seeker, SHELL } from './seeker';

/** Seconds that she takes to spiral in to the core. */
const APPROACH = 50;

/** The last enemy. She closes in by a spiral, laying darts and crushing whatever is in her way. */
export class Queen extends Seeker {
  private readonly timer = this.add(new Timer());
  private readonly born = an.scaledTime;
  private readonly firstBearing = angleToPoint(CENTRE.x, CENTRE.y, this.x, this.y);
  private enraged = false;

  constructor(props: Seeker['props'] & Vec2) {
    super(props);
    this.timer.every(3, 'lay', () => this.lay(4));
    this.timer.when(
      () => this.health < this.maxHealth / 2,
      () => this.enrage(),
    );
  }

  draw(): void {
    const skin = this.tint(this.enraged ? mix(colors.red, colors.orange, 0.4) : colors.red);
    game.push(this.x, this.y, this.heading, this.scale.x);
    for (const side of [-1, 1]) {
      for (const leg of [-1, 0, 1]) {
        const stride = 4 * Math.sin(an.scaledTime * 9 + leg * 2 + side);
        game.capsule(leg * 9, 0, leg * 14 + stride, side * 18, 1.5, SHELL);
      }
      game.triangle(18, side * 10, 18, side * 3, 30, side * 4, colors.fg);
    }
    block(game, ...this.breed.size, skin);
    for (const x of [-14, -7, 0]) game.rectangle(x, -12, 3, 24, SHELL);
    for (const y of [-5, 5]) game.circle(13, y, 2.5, this.enraged ? colors.yellow : colors.bg);
    game.pop();
  }

  protected goal(): Vec2 {
    const progress = Math.min(1, (an.scaledTime - this.born) / APPROACH);
    const { x, y } = direction(this.firstBearing + 9 * progress);
    const radius = 1 - progress * progress;
    return { x: CENTRE.x + 195 * radius * x, y: CENTRE.y + 84 * radius * y };
  }

  protected die(): void {
    super.die();
    burst(this, colors.red, 44);
    ring(this, colors.fg, 320);
    jolt(5);
    sounds.wreck();
    this.props.arena.waves.rout();
  }

  private lay(count: number): void {
    this.scale.pull(0.2);
    this.hatch(count);
  }

  private enrage(): void {
    this.enraged = true;
    this.timer.setMultiplier('lay', 0.5);
    this.lay(14);
    ring(this, colors.red, 110);
    jolt(3);
    sounds.wreck(this);
  }
}
