const title = an.font('lilita-one.woff', 84, { filter: 'smooth' });
const smooth = an.font('lilita-one.woff', 20, { filter: 'smooth' });
const rough = an.font('lilita-one.woff', 20, { filter: 'rough' });
const game = an.layer('game');
const WORDS = ['Señorita', 'Søndag', 'Soufflé'];

export function update(): void {
  const word = WORDS[Math.floor(an.time) % WORDS.length];
  const left = 240 - title.textWidth(word) / 2;
  const baseline = 30 + title.ascent;
  game.rectangle(
    left,
    30,
    title.textWidth(word),
    title.height,
    darken(colors.blue2, 0.3),
  );
  game.line(30, baseline, 450, baseline, 2, colors.red);
  game.text(word, left, 30, colors.yellow, { font: title });

  const { width, height, bearingX, bearingY } = title.glyphMetrics('S');
  game.rectangleLine(
    left + bearingX,
    baseline - bearingY,
    width,
    height,
    colors.blue,
  );

  const sample = 'Voilà: a smooth font suits large, soft lettering.';
  game.text(sample, 30, 165, colors.fg, { font: smooth, wrap: 200 });
  game.text('Über crisp: a rough font has ink or none.', 260, 165, colors.fg, {
    font: rough,
    wrap: 200,
  });
}
