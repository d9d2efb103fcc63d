const game = an.layer('game');

export class Pond extends GameObject {
  update(): void {
    game.rectangleGradientV(0, 0, an.width, an.height, darken(colors.blue2, 0.45), colors.bg);

    readout('bubbles', this.children.length);
  }
}

/** Draws a bubble, which sways and swells as it rises. Its size and sway come from its `x`. */
export function drawBubble({ x, y }: Vec2): void {
  const radius = (4 + loop(x * 7, 9)) * remap(y, an.height, 0, 0.6, 1.5);
  game.push(x + Math.sin(y / 24 + x) * 5, y);
  game.circle(0, 0, radius, withAlpha(colors.blue, 40));
  game.circleLine(0, 0, radius, colors.blue);
  game.circle(-radius * 0.4, -radius * 0.4, radius * 0.2, colors.fg);
  game.pop();
}
