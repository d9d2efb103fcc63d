import { drawBlock, ground } from './layers';

/** What the train guards. */
export class Core extends GameObject {
  update(): void {
    const ripple = loop(an.time, 2.5) / 2.5;
    const faded = withAlpha(colors.fg, 70 * (1 - ripple));
    ground.circleLine(this.x, this.y, 8 + 22 * ease.cubicOut(ripple), faded);

    const size = 15 + Math.sin(an.time * 3);
    drawBlock(this, size, size, Math.PI / 4, colors.fg);
  }
}
