const { input } = an;
const game = an.layer('game');
const size = an.add(new Spring(1));
let reach = 70;
input.cursor = 'none';

export function update(): void {
  const wandering = {
    x: 240 + 130 * Math.sin(an.time * 0.9),
    y: 135 + 60 * Math.sin(an.time * 1.3),
  };
  const at = input.hasPointer ? input.pointer : wandering;
  reach = clamp(reach - input.wheel * 10, 30, 150);
  if (input.pressed('mouse:1')) size.pull(0.8);

  for (let y = 9; y < 245; y += 14) {
    for (let x = 9; x < an.width; x += 14) {
      const far = distance(x, y, at.x, at.y) / (reach * size.x);
      const near = clamp(1.3 - far, 0, 1);
      const away = normalize(x - at.x, y - at.y);
      game.circle(
        x + away.x * near * 26,
        y + away.y * near * 26,
        1.5 + 3 * near,
        mix(darken(colors.blue2, 0.7), colors.yellow, near),
      );
    }
  }
  game.circleLine(at.x, at.y, 7 * size.x, colors.fg, { lineWidth: 2 });
  game.text('Move, click and turn the wheel', 9, 254, colors.fg);
}
