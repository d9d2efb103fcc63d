const game = an.layer('game');
const STEP = 8;

const coast = geometry.regularPolygon(48, 1).map(({ x, y }) => {
  const reach = 1 + 0.8 * an.random.noise(x * 1.5, y * 1.5, 0.5);
  return { x: 240 + x * 130 * reach, y: 135 + y * 70 * reach };
});
const screen = { x: 0, y: 0, width: an.width, height: an.height };
const field = geometry.distanceField(coast, screen, 4);

export function update(): void {
  for (let y = STEP / 2; y < an.height; y += STEP) {
    for (let x = STEP / 2; x < an.width; x += STEP) {
      // Negative on land, and positive at sea.
      const away = field.at(x, y);
      if (away < 0) {
        const inland = clamp(-away / 25, 0, 1);
        game.circle(x, y, 4, mix(colors.yellow, colors.green, inland));
      } else {
        const swell = 2 + 1.5 * Math.sin(away / 7 + an.time * 4);
        const depth = clamp(away / 150, 0, 0.8);
        game.circle(x, y, swell, darken(colors.blue, 1 - depth));
      }
    }
  }
}
