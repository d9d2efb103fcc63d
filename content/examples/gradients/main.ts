const game = an.layer('game');
const HORIZON = 170;
const night = color('#1b1433');
const clear = withAlpha(colors.yellow, 0);

export function update(): void {
  const sunY = 132 + 22 * Math.sin(an.time / 2);
  game.rectangleGradientV(0, 0, 480, HORIZON, night, colors.red);
  game.circleGradient(240, sunY, 170, withAlpha(colors.orange, 210), clear);
  game.circle(240, sunY, 36, colors.yellow);
  game.rectangleGradientV(
    0,
    HORIZON,
    480,
    100,
    darken(colors.purple, 0.6),
    night,
  );

  for (let row = 0; row < 16; row++) {
    const y = HORIZON + 2 + row * 6;
    const x = 240 + row * 2 * an.random.noise(row * 1.3, an.time);
    const reach = 40 + row * 5 + 30 * an.random.noise(an.time, row * 2.7);
    const shine = withAlpha(colors.yellow, 255 - row * 14);
    game.rectangleGradientH(x - reach, y, reach, 2, clear, shine);
    game.rectangleGradientH(x, y, reach, 2, shine, clear);
  }
}
