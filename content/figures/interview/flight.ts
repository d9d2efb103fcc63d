import { HALF, heading, ink } from '../kit';

export type Phase = 'early' | 'main' | 'late';
const PHASES: Phase[] = ['early', 'main', 'late'];
const ZOOM = 3;
const SKY = { width: HALF.width - 12, height: 140 };

const scatter = new Random(3);
const STARS = Array.from({ length: 36 }, () => ({
  x: scatter.float(SKY.width),
  y: scatter.int(4, SKY.height - 4),
  nearness: scatter.float(0.1, 0.5),
}));

/** A ship and its shield, with a record of the work that they did in the last tick. */
export class Flight extends GameObject {
  readonly ship = new GameObject();
  readonly shield = new GameObject();
  speed = 0;
  private calls: { phase: Phase; name: string }[] = [];

  /** Pixels by which the shield trails the ship. */
  get gap(): number {
    return this.ship.x - this.shield.x;
  }

  /** Gives an object an action in one of the phases, and notes each time that the engine calls it. */
  run(object: GameObject, phase: Phase, name: string, work: (dt: number) => void): void {
    const method = ({ early: 'earlyAction', main: 'action', late: 'lateAction' } as const)[phase];
    object[method]((_, dt) => {
      this.calls.push({ phase, name });
      work(dt);
    });
  }

  /** Draws how the last tick ended, in the panel with this centre. */
  show(layer: Layer, centre: Vec2): void {
    layer.push(centre.x - SKY.width / 2, centre.y - 109);
    this.drawSky(layer);
    this.drawShip(layer);
    this.drawCalls(layer);
    layer.pop();
    this.calls = [];
  }

  get shade(): Color {
    return this.gap > 0 ? ink.broken : ink.fixed;
  }

  private drawSky(layer: Layer): void {
    layer.roundedRectangle(0, 0, SKY.width, SKY.height, 3, colors.bg);
    for (const { x, y, nearness } of STARS) {
      const start = loop(x - this.ship.x * nearness, SKY.width);
      const streak = Math.min(1 + (this.speed * nearness) / 20, SKY.width - start);
      layer.rectangle(start, y, streak, 1, darken(colors.fg, nearness * 1.3));
    }
  }

  /** The view follows the ship, so that the eye does not have to. */
  private drawShip(layer: Layer): void {
    const x = SKY.width / 2;
    const y = SKY.height / 2;
    const shieldX = x - this.gap * ZOOM;
    layer.circle(shieldX, y, 54, withAlpha(this.shade, 45));
    layer.image(emoji('rocket', 72), x, y, { rotation: Math.PI / 4 });
    layer.circleLine(shieldX, y, 54, this.shade, { lineWidth: 3 });
  }

  private drawCalls(layer: Layer): void {
    PHASES.forEach((phase, column) => {
      const left = column * 73;
      heading(layer, phase, left + 35, 154, ink.faint);
      layer.rectangle(left, 165, 70, 2, ink.line);
      const inPhase = this.calls.filter((call) => call.phase === phase);
      inPhase.forEach((call, row) => {
        const top = 171 + row * 24;
        const fill = call.name === 'shield' ? darken(this.shade, 0.55) : ink.line;
        layer.roundedRectangle(left, top, 70, 21, 3, fill);
        heading(layer, `${this.calls.indexOf(call) + 1} ${call.name}`, left + 35, top + 10);
      });
    });
  }
}
