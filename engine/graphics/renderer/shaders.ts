import type { ShaderResource } from '../resources';
import { isTextured, NUDGE, Paint } from './style';

/** Without a paint, it is for quads of any. */
export function vertexShader(paint?: Paint): string {
  const isPicture =
    paint === undefined ? `a_style.x == ${Paint.Picture}.0` : paint === Paint.Picture;
  return `#version 300 es
uniform vec4 an_projection;
layout(location = 0) in vec2 a_position;
layout(location = 1) in vec4 a_color;
layout(location = 2) in vec2 a_local;
layout(location = 3) in vec4 a_shape;
layout(location = 4) in vec4 a_style;
layout(location = 5) in vec4 a_flash;
out vec2 an_local;
out vec4 an_color;
flat out vec4 an_flatColor;
flat out vec4 an_shape;
flat out vec3 an_style;
flat out vec4 an_flash;

void main() {
  gl_Position = vec4(a_position * an_projection.xy + an_projection.zw, 0.0, 1.0);
  an_local = ${isPicture} ? vec2((gl_VertexID + 1) >> 1 & 1, gl_VertexID >> 1 & 1) : a_local;
  an_color = an_flatColor = vec4(a_color.wzy * a_color.x, a_color.x);
  an_shape = a_shape;
  an_style = a_style.xyz;
  an_flash = a_flash.wzyx;
}`;
}

/** What every fragment shader starts with. Its names are prefixed to keep clear of a script's. */
const HEAD = `#version 300 es
precision highp float;
precision highp int;
uniform sampler2D u_texture;
uniform bool an_smooth;
in vec2 an_local;
in vec4 an_color;
flat in vec4 an_flatColor;
flat in vec4 an_shape; // half width, half height, corner radius, line width; or a texture's bounds
flat in vec3 an_style; // paint, additive, slot
flat in vec4 an_flash;
out vec4 an_result;

float an_inside(float edgeDistance, float pixel) {
  return an_smooth ? clamp(0.5 - edgeDistance / pixel, 0.0, 1.0) : step(edgeDistance, 0.0);
}

// Colours are premultiplied, so one with no alpha adds: both blend modes share a batch.
vec4 an_blend(vec4 color, float cover) {
  return vec4(color.rgb, color.a * (1.0 - an_style.y)) * cover;
}
`;

// The steps that paints are made of. Each changes the pixel's premultiplied `color`, or how much
// of the pixel is `cover`ed.
const DISC = 'cover = step(dot(an_local, an_local), 1.0);';
const SHAPE = `
  vec2 corner = abs(an_local + ${NUDGE} * pixel) - an_shape.xy + an_shape.z;
  float edge = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - an_shape.z;
  cover = an_inside(edge, pixel) - (an_shape.w < 0.0 ? 0.0 : an_inside(edge + an_shape.w, pixel));`;
const PIXEL = 'float pixel = length(dFdx(an_local));';
const BOUNDED = 'clamp(an_local, an_shape.xy, an_shape.zw)';
/** Blending covers shrinking to half, so mipmaps can start a level late, which is sharper. */
const [WHOLE_BIAS, FRAME_BIAS] = ['-1.0', '-12.0'];
/** As with blending, a flash with no alpha adds. */
const FLASH = `
  if (an_flash.a > 0.0) color.rgb = mix(color.rgb, an_flash.rgb * color.a, an_flash.a);
  else color.rgb += min(an_flash.rgb * color.a, max(color.a - color.rgb, 0.0));`;

const STEPS: Record<Paint, string> = {
  [Paint.Solid]: '',
  [Paint.Disc]: DISC,
  [Paint.Shape]: PIXEL + SHAPE,
  [Paint.Mesh]: FLASH,
  [Paint.Glyph]: 'cover = texture(u_texture, an_local).a;',
  [Paint.Picture]: `color *= texture(u_texture, an_local, ${WHOLE_BIAS});`,
  [Paint.Texture]: `color *= texture(u_texture, ${BOUNDED}, ${WHOLE_BIAS}); ${FLASH}`,
  [Paint.Frame]: `color *= texture(u_texture, ${BOUNDED}, ${FRAME_BIAS}); ${FLASH}`,
};

/** For quads of one style. Without a GPU every branch costs, whether or not it is taken. */
export function shaderFor(paint: Paint): string {
  const isOfOneColor =
    paint === Paint.Disc || paint === Paint.Shape || (isTextured(paint) && paint !== Paint.Texture);
  return `${HEAD}
void main() {
  vec4 color = ${isOfOneColor ? 'an_flatColor' : 'an_color'};
  float cover = 1.0;
  ${STEPS[paint]}
  an_result = color * cover;
}`;
}

/** Defines `an_paint`, which takes any style with one of this many textures. */
function anyPaint(slots: number): string {
  const samplers = Array.from({ length: slots }, (_, i) => (i ? `an_texture${i}` : 'u_texture'));
  const read = (from: number, to: number): string => {
    if (to - from === 1) return `texel = texture(${samplers[from]}, uv, bias);`;
    const half = (from + to) / 2;
    return `if (an_style.z < ${half}.0) { ${read(from, half)} } else { ${read(half, to)} }`;
  };
  return `${HEAD}
${slots > 1 ? `uniform sampler2D ${samplers.slice(1).join()};` : ''}

vec4 an_paint(out float cover) {
  ${PIXEL}
  float paint = an_style.x;
  vec4 color = an_color;
  cover = 1.0;
  if (paint >= ${Paint.Glyph}.0) {
    vec2 uv = paint >= ${Paint.Texture}.0 ? ${BOUNDED} : an_local;
    float bias = paint == ${Paint.Frame}.0 ? ${FRAME_BIAS} : ${WHOLE_BIAS};
    vec4 texel;
    ${read(0, slots)}
    if (paint == ${Paint.Glyph}.0) cover = texel.a;
    else color *= texel;
  }
  if (paint == ${Paint.Disc}.0) { ${DISC} }
  if (paint == ${Paint.Shape}.0) { ${SHAPE} }
  if (paint == ${Paint.Mesh}.0 || paint >= ${Paint.Texture}.0) { ${FLASH} }
  return color;
}
`;
}

export function mixedShader(slots: number): string {
  return `${anyPaint(slots)}
void main() {
  float cover;
  vec4 color = an_paint(cover);
  an_result = an_blend(color, cover);
}`;
}

/** Apart from the others, since a shader that can discard is slower even when it does not. */
export function maskShader(): string {
  return `${anyPaint(1)}
void main() {
  float cover;
  vec4 color = an_paint(cover);
  if (an_style.x >= ${Paint.Picture}.0) cover = color.a;
  if (cover < 0.5) discard;
  an_result = vec4(0.0);
}`;
}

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
  return `${anyPaint(1)}${premultiplied ? PREMULTIPLIED_ALPHA : STRAIGHT_ALPHA}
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
  v_uv = an_style.x >= ${Paint.Picture}.0 ? an_local : gl_FragCoord.xy / u_resolution;
  v_position = an_untransform * vec3(gl_FragCoord.xy, 1.0);
  an_main();
  an_result = an_blend(an_write(clamp(${output}, 0.0, 1.0)), an_cover);
}
#define main an_main
${preface}
#line 1
${body}`;
}
