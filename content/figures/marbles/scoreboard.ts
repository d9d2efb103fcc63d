const SHOWN = 10;

/** Draws the pointer, marks each click as it lands, and lists the latest along the bottom. */
export class Scoreboard extends GameObject<{ layer: Layer }> {
  /** For each click, whether it hit. */
  readonly hits: boolean[] = [];
  private readonly timer = this.add(new Timer());

  note(hit: boolean, at: Vec2): void {
    this.hits.push(hit);
    this.timer.during(0.6, () => this.mark(hit, at, 18));
  }

  update(): void {
    const { layer } = this.props;
    layer.text('Click the yellow one', 9, 244, colors.fgAlt, { scale: 2 });
    this.hits.slice(-SHOWN).forEach((hit, i) => this.mark(hit, { x: 225 + 26 * i, y: 253 }, 9));

    // A recording has no mouse of its own to be seen.
    if (!an.input.hasPointer) return;
    const { x, y } = an.input.pointer;
    layer.circle(x, y, 4, colors.bg);
    layer.circle(x, y, 2.5, colors.white);
  }

  private mark(hit: boolean, { x, y }: Vec2, size: number): void {
    const { layer } = this.props;
    if (hit) return layer.circleLine(x, y, size, colors.green, { lineWidth: 3 });
    const arm = 0.8 * size;
    for (const rise of [-arm, arm]) layer.line(x - arm, y - rise, x + arm, y + rise, 3, colors.red);
  }
}
