const game = an.layer('game');
const COLUMNS = 12;

export function update(): void {
  let label = 'Point at one';
  emojiNames.forEach((name, i) => {
    const x = 31 + (i % COLUMNS) * 38;
    const y = 34 + Math.floor(i / COLUMNS) * 46;
    const { pointer } = an.input;
    const pointedAt = distance(x, y, pointer.x, pointer.y) < 19;
    const sway = Math.sin(an.time * 3 + i * 0.5);
    game.image(emoji(name, pointedAt ? 48 : 30), x, y + sway * 2, {
      rotation: sway / 10,
    });
    if (pointedAt) label = `emoji('${name}')`;
  });
  game.text(label, 240, 251, colors.fgAlt, { align: 'center' });
}
