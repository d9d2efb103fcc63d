const game = an.layer('game');
const DISGUISES: EmojiName[] = ['smile', 'cat', 'cool', 'penguin', 'frog'];
const TRUTHS: EmojiName[] = [
  'skull',
  'robot',
  'alien',
  'devil',
  'ghost',
  'invader',
];

function drawCrowd(names: EmojiName[], ground: Color): void {
  game.rectangle(0, 0, 480, 270, ground);
  for (let i = 0; i < 45; i++) {
    const x = 32 + (i % 9) * 52;
    const y = 31 + Math.floor(i / 9) * 52;
    game.image(emoji(names[(i * 7) % names.length], 42), x, y);
  }
}

export function update(): void {
  const x = 240 + 150 * Math.sin(an.time * 0.9);
  const y = 135 + 55 * Math.sin(an.time * 1.3);
  game.stencilMask();
  game.circle(x, y, 72, colors.white);

  game.stencilTest();
  drawCrowd(TRUTHS, darken(colors.green, 0.3));
  game.stencilTestInverse();
  drawCrowd(DISGUISES, colors.bg);

  game.stencilOff();
  game.circleLine(x, y, 75, colors.fg, { lineWidth: 4 });
}
