import { ink } from '../kit';

const FRAMES_KEPT = 204;
const FRAMES_A_SECOND = 60;

/** The emoji is drawn pointing up and to the right. */
const UPRIGHT = -Math.PI / 4;

/** A turning rocket, over a graph of the angles at which it has been drawn. */
export class Dial {
  private readonly history: number[] = [];

  constructor(
    private readonly layer: Layer,
    private readonly centre: Vec2,
    private readonly shade: Color,
  ) {}

  /** In how many of the last second's frames the rocket moved. */
  get movesASecond(): number {
    const recent = this.history.slice(-FRAMES_A_SECOND - 1);
    return recent.filter((turn, i) => i > 0 && turn !== recent[i - 1]).length;
  }

  /** Draws the rocket at an angle, inside a rim with this many notches, or a smooth one. */
  show(turn: number, size: number, notches?: number): void {
    // Only every second tick is shown.
    if (an.tick % 2 === 0) this.history.push(turn);
    if (this.history.length > FRAMES_KEPT) this.history.shift();

    const { layer, centre, shade } = this;
    const radius = Math.round(size * 0.66) + 6;
    layer.push(centre.x, centre.y - 27);
    if (notches) this.drawNotches(notches, radius);
    else layer.circleLine(0, 0, radius + 1, ink.faint, { lineWidth: 2 });
    layer.image(emoji('rocket', size), 0, 0, { rotation: turn + UPRIGHT });
    const nose = rotate(0, -radius, turn);
    layer.circle(nose.x, nose.y, 3, shade);
    layer.pop();
    this.drawGraph();
  }

  private drawNotches(count: number, radius: number): void {
    for (let i = 0; i < count; i++) {
      const { x, y } = rotate(0, -radius, (2 * Math.PI * i) / count);
      this.layer.rectangle(Math.round(x) - 1, Math.round(y) - 1, 2, 2, ink.faint);
    }
  }

  private drawGraph(): void {
    const { layer, centre, history } = this;
    const right = centre.x + FRAMES_KEPT / 2;
    const middle = centre.y + 85;
    layer.rectangle(right - FRAMES_KEPT, middle, FRAMES_KEPT, 1, ink.line);
    if (history.length < 2) return;
    const points = history.flatMap((turn, i) => [right - history.length + i, middle - turn * 29]);
    layer.polyline(points, 2, this.shade);
  }
}
