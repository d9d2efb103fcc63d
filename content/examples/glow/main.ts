const game = an.layer('game');
const LIGHTS = [
  colors.red,
  colors.blue2,
  colors.green,
  colors.orange,
  colors.purple,
];

function drawLights(x: number, mode: BlendMode): void {
  game.setBlendMode(mode);
  for (let i = 0; i < 15; i++) {
    const light = LIGHTS[i % LIGHTS.length];
    const at = rotate(18 + i * 3.5, 0, i * 2.4 + an.time * (1.2 - i * 0.13));
    game.circleGradient(
      x + at.x,
      125 + at.y,
      46,
      withAlpha(light, 190),
      withAlpha(light, 0),
    );
  }
  game.text(mode, x, 245, colors.fgAlt, { align: 'center' });
}

export function update(): void {
  drawLights(122, 'alpha');
  drawLights(358, 'additive');
}
