const k = tune({ lineWidth: [2, 1, 6] });
const game = an.layer('game');
const { blue, green, orange, purple, red, yellow, fg } = colors;
const STAR = Array.from({ length: 10 }, (_, i) =>
  rotate(0, i % 2 ? -12 : -27, (i * Math.PI) / 5),
);

export function update(): void {
  const line = { lineWidth: k.lineWidth };
  const sweep = 3.6 + 2 * Math.sin(an.time * 2);
  const filled = [
    () => game.rectangle(-20, -20, 40, 40, red),
    () => game.roundedRectangle(-22, -16, 44, 32, 8, orange),
    () => game.circle(0, 0, 23, yellow),
    () => game.capsule(-12, 12, 12, -12, 11, green),
    () => game.triangle(0, -24, 24, 18, -24, 18, blue),
    () => game.polygon(STAR, purple),
    () => game.arc(0, 0, 23, 0, sweep, fg),
  ];
  const outlined = [
    () => game.rectangleLine(-20, -20, 40, 40, red, line),
    () => game.roundedRectangleLine(-22, -16, 44, 32, 8, orange, line),
    () => game.circleLine(0, 0, 23, yellow, line),
    () => game.capsuleLine(-12, 12, 12, -12, 11, green, line),
    () => game.triangleLine(0, -24, 24, 18, -24, 18, blue, line),
    () => game.polygonLine(STAR, purple, line),
    () => game.arcLine(0, 0, 23, 0, sweep, fg, line),
  ];
  [...filled, ...outlined].forEach((drawShape, i) => {
    game.push(48 + (i % 7) * 64, i < 7 ? 60 : 136, Math.sin(an.time + i) / 4);
    drawShape();
    game.pop();
  });

  const wave = Array.from({ length: 28 }, (_, i) => ({
    x: 24 + i * 16,
    y: 220 + 20 * Math.sin(i * 0.7 + an.time * 3),
  }));
  game.line(24, 220, 456, 220, 1, colors.grey);
  game.polyline(wave, k.lineWidth, blue);
}
