/** How a quad's pixels get their colour. */
export enum Paint {
  Solid,
  /** A rounded box by signed distance, which also makes circles and capsules. */
  Shape,
  Texture,
}

export const vertexShader = `#version 300 es
uniform vec4 u_projection;
in vec2 a_position;
in vec2 a_local;
in vec4 a_color;
in vec4 a_shape;
in vec2 a_style;
out vec2 v_local;
flat out vec4 v_color;
flat out vec4 v_shape;
flat out float v_paint;

void main() {
  gl_Position = vec4(a_position * u_projection.xy + u_projection.zw, 0.0, 1.0);
  v_local = a_local;
  // Colours are premultiplied, so one with no alpha adds: both blend modes share a batch.
  vec4 color = a_color.wzyx;
  v_color = vec4(color.rgb * color.a, color.a * (1.0 - a_style.y));
  v_shape = a_shape;
  v_paint = a_style.x;
}`;

export const fragmentShader = `#version 300 es
precision highp float;
uniform sampler2D u_texture;
uniform bool u_smooth;
in vec2 v_local;
flat in vec4 v_color;
flat in vec4 v_shape; // half width, half height, corner radius, line width
flat in float v_paint;
out vec4 color;

float inside(float edgeDistance, float pixel) {
  return u_smooth ? clamp(0.5 - edgeDistance / pixel, 0.0, 1.0) : step(edgeDistance, 0.0);
}

void main() {
  float pixel = length(dFdx(v_local));
  color = v_color;
  if (v_paint == ${Paint.Texture}.0) {
    color *= textureLod(u_texture, v_local, 0.0);
  } else if (v_paint == ${Paint.Shape}.0) {
    // The nudge settles pixels that lie exactly on an edge the same way on every side.
    vec2 corner = abs(v_local + 0.004 * pixel) - v_shape.xy + v_shape.z;
    float edge = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - v_shape.z;
    color *= inside(edge, pixel) - (v_shape.w < 0.0 ? 0.0 : inside(edge + v_shape.w, pixel));
  }
}`;
