/** Rolls mother-of-pearl colours out from the edge, and now and then a glint across the map. */
export const shimmer = an.shader(`
  uniform sampler2D u_sheen;
  out vec4 color;
  void main() {
    vec2 sheen = texture(u_sheen, v_uv).rg;
    float slant = (v_position.x + 0.6 * v_position.y) / 110.0;
    float hue = sheen.g * 7.0 + slant - u_time * 0.9;
    vec3 pearl = 0.92 + vec3(0.42, 0.3, 0.2) * cos(hue + vec3(0.0, 2.4, 4.2));
    float glint = smoothstep(0.985, 1.0, sin(slant * 0.8 - u_time * 1.3));
    color = vec4(v_color.rgb * mix(vec3(1.0), pearl + 0.35 * glint, sheen.r), v_color.a);
  }`);
