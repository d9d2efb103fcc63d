const game = an.layer('game');
const foil = an.shader(`
  uniform float u_hue, u_range;
  out vec4 color;
  void main() {
    float band = (v_position.x + v_position.y) / 36.0 - u_time * 2.0;
    float hue = u_hue + u_range * sin(band);
    vec3 sheen = 0.62 + 0.32 * cos(hue + vec3(0.0, 2.1, 4.2));
    float glint = pow(max(0.0, sin(band * 0.5)), 60.0) * 0.4;
    color = vec4(v_color.rgb * sheen + glint, v_color.a);
  }`);

const CARDS = [
  { name: 'Gold', face: emoji('crown', 64), u_hue: -0.7, u_range: 0.3 },
  { name: 'Prism', face: emoji('orb', 64), u_hue: 0, u_range: 3 },
  { name: 'Frost', face: emoji('penguin', 64), u_hue: 2.7, u_range: 0.6 },
];

export function update(): void {
  CARDS.forEach(({ name, face, ...uniforms }, i) => {
    game.push(100 + i * 140, 135, Math.sin(an.time + i * 2) / 12);
    game.setShader(foil.set(uniforms));
    game.roundedRectangle(-56, -84, 112, 168, 10, colors.white);
    game.roundedRectangle(-48, -76, 96, 112, 5, darken(colors.white, 0.35));
    game.setShader();
    game.image(face, 0, -20);
    game.text(name, 0, 46, colors.bg, { align: 'center', scale: 3 });
    game.pop();
  });
}
