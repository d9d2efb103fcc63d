const game = an.layer('game');
const k = tune({ form: ['Out', 'In', 'InOut', 'OutIn'] });

const ROWS: EaseFamily[][] = [
  ['sine', 'quad', 'cubic', 'quart', 'quint'],
  ['expo', 'circ', 'back', 'elastic', 'bounce'],
];
const SIZE = 64;

function plot(name: EaseName, progress: number, tint: Color): void {
  const at = (t: number): Vec2 => ({
    x: t * SIZE,
    y: SIZE * (1 - ease[name](t)),
  });
  const curve = Array.from({ length: 65 }, (_, i) => at(i / 64));
  const { x, y } = at(progress);
  game.rectangle(0, 0, SIZE, SIZE, darken(tint, 0.2));
  game.polyline(curve, 1, tint);
  game.circle(x, y, 3, colors.fg);
  game.rectangle(SIZE + 4, y - 3, 6, 6, tint);
  game.text(name, 0, SIZE + 8, colors.fgAlt);
}

export function update(): void {
  const progress = clamp(loop(an.time, 2.4) / 1.6, 0, 1);
  ROWS.forEach((families, row) => {
    families.forEach((family, column) => {
      game.push(18 + column * 92, 34 + row * 124);
      plot(`${family}${k.form}`, progress, row ? colors.orange : colors.blue);
      game.pop();
    });
  });
}
