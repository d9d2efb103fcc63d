uniform float u_level;
uniform float u_ripple;
uniform vec3 u_deep;
out vec4 color;

void main() {
  float depth = v_position.y - u_level;
  color = v_color;
  if (depth < 0.0) return;

  float sway = sin(sqrt(depth) * 7.0 - u_time * 4.0) * u_ripple * (0.3 + depth / 60.0);
  vec2 mirrored = vec2(v_position.x + sway, u_level - depth);
  vec3 above = texture(u_texture, mirrored / u_resolution).rgb;
  color = vec4(mix(above, u_deep * 0.5, 0.3 + depth / 250.0), 1.0);
}
