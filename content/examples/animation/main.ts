const sheet = an.spritesheet(an.image('slime.png'), 16, 24);
const game = an.layer('game');

class Slime extends GameObject<{ delay: number; mode: AnimationMode }> {
  dust = 1;
  hop = this.add(
    new Animation(sheet, {
      ...this.props,
      onStep: { 6: () => (this.dust = 0) },
    }),
  );

  update(dt: number): void {
    this.dust = Math.min(1, this.dust + dt * 3);
    for (const side of [-1, 1]) {
      const x = this.x + side * (34 + 24 * ease.cubicOut(this.dust));
      game.circle(x, 156 - this.dust * 12, 7 * (1 - this.dust), colors.fgAlt);
    }
    game.animation(this.hop, this.x, 100, { scale: 5 });
    game.text(
      `${this.props.mode}, ${this.props.delay} s a step`,
      this.x,
      172,
      colors.fgAlt,
      {
        align: 'center',
      },
    );
  }
}

const first = an.add(new Slime({ x: 100, delay: 0.08, mode: 'loop' }));
an.add(new Slime({ x: 240, delay: 0.22, mode: 'loop' }));
an.add(new Slime({ x: 380, delay: 0.12, mode: 'bounce' }));

export function update(): void {
  game.rectangle(30, 160, 420, 3, colors.grey);
  for (let frame = 0; frame < sheet.frames; frame++) {
    game.spritesheet(sheet, frame, 100 + frame * 40, 226, { scale: 2 });
  }
  game.rectangleLine(81 + first.hop.frame * 40, 199, 38, 54, colors.yellow);
}
