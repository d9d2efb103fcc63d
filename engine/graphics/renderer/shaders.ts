import type { ShaderResource } from '../resources';

/** How a quad's pixels get their colour. */
export enum Paint {
  Solid,
  /** A rounded box by signed distance, which also makes circles and capsules. */
  Shape,
  /** A texture whose alpha is the shape. */
  Glyph,
  /** Solid, but it can flash, as can all that follow. */
  Mesh,
  Texture,
  /** Part of a texture. It is read without mipmaps, which would blend in the next frame. */
  Frame,
}

export const vertexShader = `#version 300 es
uniform vec4 an_projection;
layout(location = 0) in vec2 a_position;
layout(location = 1) in vec2 a_local;
layout(location = 2) in vec4 a_color;
layout(location = 3) in vec4 a_shape;
layout(location = 4) in vec2 a_style;
layout(location = 5) in vec4 a_flash;
out vec2 an_local;
out vec4 an_color;
flat out vec4 an_shape;
flat out vec2 an_style;
flat out vec4 an_flash;

void main() {
  gl_Position = vec4(a_position * an_projection.xy + an_projection.zw, 0.0, 1.0);
  an_local = a_local;
  an_color = vec4(a_color.wzy * a_color.x, a_color.x);
  an_shape = a_shape;
  an_style = a_style;
  an_flash = a_flash.wzyx;
}`;

/** What every fragment shader starts with. Its names are prefixed to keep clear of a script's. */
const COMMON = `#version 300 es
precision highp float;
precision highp int;
uniform sampler2D u_texture;
uniform bool an_smooth;
in vec2 an_local;
in vec4 an_color;
flat in vec4 an_shape; // half width, half height, corner radius, line width; or a texture's bounds
flat in vec2 an_style; // paint, additive
flat in vec4 an_flash;
out vec4 an_result;

float an_inside(float edgeDistance, float pixel) {
  return an_smooth ? clamp(0.5 - edgeDistance / pixel, 0.0, 1.0) : step(edgeDistance, 0.0);
}

// The pixel's premultiplied colour, and how much of the pixel the shape covers.
vec4 an_paint(out float cover) {
  float pixel = length(dFdx(an_local));
  vec4 color = an_color;
  cover = 1.0;
  if (an_style.x >= ${Paint.Mesh}.0) {
    // Blending covers shrinking to half, so mipmaps can start a level late, which is sharper.
    float bias = an_style.x == ${Paint.Frame}.0 ? -12.0 : -1.0;
    if (an_style.x >= ${Paint.Texture}.0) {
      color *= texture(u_texture, clamp(an_local, an_shape.xy, an_shape.zw), bias);
    }
    // As with blending, a flash with no alpha adds.
    if (an_flash.a > 0.0) color.rgb = mix(color.rgb, an_flash.rgb * color.a, an_flash.a);
    else color.rgb += min(an_flash.rgb * color.a, max(color.a - color.rgb, 0.0));
  } else if (an_style.x == ${Paint.Glyph}.0) {
    cover = textureLod(u_texture, an_local, 0.0).a;
  } else if (an_style.x == ${Paint.Shape}.0) {
    // The nudge settles pixels that lie exactly on an edge the same way on every side.
    vec2 corner = abs(an_local + 0.004 * pixel) - an_shape.xy + an_shape.z;
    float edge = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - an_shape.z;
    cover = an_inside(edge, pixel) - (an_shape.w < 0.0 ? 0.0 : an_inside(edge + an_shape.w, pixel));
  }
  return color;
}

// Colours are premultiplied, so one with no alpha adds: both blend modes share a batch.
vec4 an_blend(vec4 color, float cover) {
  return vec4(color.rgb, color.a * (1.0 - an_style.y)) * cover;
}
`;

export const plainShader = `${COMMON}
void main() {
  float cover;
  vec4 color = an_paint(cover);
  an_result = an_blend(color, cover);
}`;

/** Apart from the plain one, since a shader that can discard is slower even when it does not. */
export const maskShader = `${COMMON}
void main() {
  float cover;
  vec4 color = an_paint(cover);
  if (an_style.x >= ${Paint.Texture}.0) cover = color.a;
  if (cover < 0.5) discard;
  an_result = vec4(0.0);
}`;

/** Added light has no alpha to divide by, so it is given as much as its brightest channel. */
const STRAIGHT_ALPHA = `
vec4 an_read(vec4 color) {
  float alpha = max(max(color.r, color.g), max(color.b, color.a));
  return alpha > 0.0 ? vec4(color.rgb / alpha, alpha) : color;
}
vec4 an_write(vec4 color) { return vec4(color.rgb * color.a, color.a); }
vec4 an_texture(sampler2D image, vec2 uv) { return an_read(texture(image, uv)); }
vec4 an_texture(sampler2D image, vec2 uv, float bias) { return an_read(texture(image, uv, bias)); }
#define texture an_texture
#define textureLod(image, uv, lod) an_read(textureLod(image, uv, lod))
#define textureOffset(image, uv, offset) an_read(textureOffset(image, uv, offset))
#define texelFetch(image, at, lod) an_read(texelFetch(image, at, lod))`;

const PREMULTIPLIED_ALPHA = `
vec4 an_read(vec4 color) { return color; }
vec4 an_write(vec4 color) { return color; }`;

/** A script's shader, run in place of the plain one's colouring. Its own lines keep their numbers. */
export function customShader({
  body,
  preface = '',
  output,
  premultiplied,
}: ShaderResource): string {
  return `${COMMON}${premultiplied ? PREMULTIPLIED_ALPHA : STRAIGHT_ALPHA}
uniform vec2 u_resolution;
uniform float u_time;
uniform mat3x2 an_untransform;
vec2 v_uv;
vec2 v_position;
vec4 v_color;
vec4 ${output} = vec4(0.0);
void an_main();

void main() {
  float an_cover;
  v_color = an_read(an_paint(an_cover));
  v_uv = an_style.x >= ${Paint.Texture}.0 ? an_local : gl_FragCoord.xy / u_resolution;
  v_position = an_untransform * vec3(gl_FragCoord.xy, 1.0);
  an_main();
  an_result = an_blend(an_write(clamp(${output}, 0.0, 1.0)), an_cover);
}
#define main an_main
${preface}
#line 1
${body}`;
}
