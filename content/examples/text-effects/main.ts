const game = an.layer('game');
const STORY =
  'A typewriter only hides the letters that are not yet due, so wrapped words never jump between lines.';

function wave(letter: Letter): void {
  letter.y = 5 * Math.sin(an.time * 5 - letter.index * 0.6);
  letter.color = hsl(letter.index * 22 - an.time * 120, 0.65, 0.62);
}

function tremble(letter: Letter): void {
  letter.x = an.random.noise(an.time * 25, letter.index + 0.5);
  letter.y = an.random.noise(letter.index + 0.5, an.time * 25);
  letter.rotation = letter.x / 4;
}

function typewrite(letter: Letter): void {
  const age = (an.time % 5) - letter.index / 40;
  letter.scale = ease.backOut(age * 5);
  letter.color = mix(colors.yellow, colors.fg, clamp(age * 2, 0, 1));
}

export function update(): void {
  game.text('Making waves', 240, 34, colors.fg, {
    align: 'center',
    scale: 5,
    effect: wave,
  });
  game.text('Something is coming', 240, 118, colors.red, {
    align: 'center',
    scale: 3,
    effect: tremble,
  });
  game.text(STORY, 60, 180, colors.fg, {
    scale: 2,
    wrap: 360,
    effect: typewrite,
  });
}
