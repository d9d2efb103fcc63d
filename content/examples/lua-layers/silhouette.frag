uniform sampler2D u_texture;
uniform vec2 u_reach;
uniform vec4 u_paint;
in vec2 v_uv;
out vec4 color;

// A pixel is painted if the source has anything on a ring round it.
void main() {
  float alpha = texture(u_texture, v_uv).a;
  for (float eighth = 0.0; eighth < 8.0; eighth++) {
    float angle = radians(45.0 * eighth);
    vec2 offset = u_reach * vec2(cos(angle), sin(angle));
    alpha = max(alpha, texture(u_texture, v_uv + offset).a);
  }
  color = vec4(u_paint.rgb, u_paint.a * alpha);
}
