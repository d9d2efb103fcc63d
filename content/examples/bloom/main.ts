const k = tune({ strength: [3, 0, 6, 1], passes: [2, 0, 4, 1] });
const game = an.layer('game');
const glow = an.layer('glow', { width: 240, height: 135, filter: 'smooth' });

const blur = an.shader(
  `uniform vec2 u_step;
  out vec4 color;
  void main() {
    for (float i = -3.0; i <= 3.0; i++) {
      vec2 uv = v_uv + i * u_step / u_resolution;
      color += texture(u_texture, uv) * (4.0 - abs(i)) / 16.0;
    }
  }`,
  { premultiplied: true },
);

export function update(): void {
  [colors.red, colors.purple, colors.blue].forEach((neon, i) => {
    const size = 110 + i * 34;
    game.push(240, 135, an.time * (0.5 - i * 0.35));
    game.roundedRectangleLine(-size / 2, -size / 2, size, size, 16, neon, {
      lineWidth: 3,
    });
    game.pop();
  });
  game.text('OPEN', 240, 117, colors.yellow, { align: 'center', scale: 4 });
}

export function draw(): void {
  game.render();
  glow.drawFrom(game);
  for (let pass = 1; pass <= k.passes; pass++) {
    glow.applyShader(blur.set({ u_step: [pass, 0] }));
    glow.applyShader(blur.set({ u_step: [0, pass] }));
  }
  game.setBlendMode('additive');
  for (let i = 0; i < k.strength; i++) game.drawFrom(glow);
  game.setBlendMode('alpha');
  game.draw();
}
