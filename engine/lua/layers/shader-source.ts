import { blank, COMMENT, PRECISION, type Adaptation } from '../../graphics/shader/source';

const INPUT = new RegExp(String.raw`\bin\s+${PRECISION}(vec2|vec4)\s+(\w+)\s*;`, 'g');
const INITIALISED = /\b(uniform\s[\w\s]*?(\w+)\s*)=\s*(?:\w+\s*\()?([-+\w.,\s]*)\)?\s*;/g;
const OURS = /\bv_(uv|color|position)\b/;
/** The engine sets these itself, but an Anchor 2 script that declares one means to. */
const SET_BY_SCRIPT = ['u_time', 'u_resolution'];

/** The uniform that is 1 while a shader works on whole layers, and 0 while it colours shapes. */
export const FLIP = 'own_flip';

/** The original's layers have their first row at the bottom, and ours at the top. This hides the difference. */
const ROWS_FROM_THE_BOTTOM = `
uniform float ${FLIP};
vec4 own_FragCoord;
vec2 own_up(vec2 uv) { return vec2(uv.x, mix(uv.y, 1.0 - uv.y, ${FLIP})); }
vec4 own_texture(sampler2D image, vec2 uv) { return texture(image, own_up(uv)); }
vec4 own_texture(sampler2D image, vec2 uv, float bias) { return texture(image, own_up(uv), bias); }
vec4 own_lod(sampler2D image, vec2 uv, float lod) { return textureLod(image, own_up(uv), lod); }
vec4 own_fetch(sampler2D image, ivec2 at, int lod) {
  if (${FLIP} > 0.5) at.y = textureSize(image, lod).y - 1 - at.y;
  return texelFetch(image, at, lod);
}
#undef texture
#undef textureLod
#undef textureOffset
#undef texelFetch
#undef main
#define texture own_texture
#define textureLod own_lod
#define textureOffset(image, uv, offset) own_texture(image, (uv) + vec2(offset) / vec2(textureSize(image, 0)))
#define texelFetch own_fetch
#define main own_main
void own_main();`;

/** What a uniform is called after {@link adaptShader}. */
export function uniformName(name: string): string {
  return SET_BY_SCRIPT.includes(name) ? `own_${name}` : name;
}

/** Makes a shader that was written for the original fit the engine. One that uses the engine's own inputs keeps their way up. */
export function adaptShader(written: string): Adaptation {
  let source = written.replace(COMMENT, blank);
  for (const name of SET_BY_SCRIPT) {
    if (!new RegExp(String.raw`\buniform\s[^;]*\b${name}\b`).test(source)) continue;
    source = source.replace(new RegExp(String.raw`\b${name}\b`, 'g'), uniformName(name));
  }

  const initial: Adaptation['initial'] = {};
  source = source.replace(INITIALISED, (whole, start: string, name: string, list: string) => {
    const numbers = list
      .split(',')
      .map((item) => ({ true: 1, false: 0 })[item.trim()] ?? parseFloat(item));
    if (numbers.some(Number.isNaN)) return whole;
    initial[name] = numbers;
    return `${start};${blank(whole.slice(start.length))}`;
  });

  const inputs = new Map<string, string>();
  const keepsOurs = OURS.test(source);
  source = source.replace(INPUT, (whole, type: string, name: string) => {
    if (OURS.test(name)) return whole;
    inputs.set(name, type);
    return blank(whole);
  });
  if (keepsOurs && inputs.size === 0) return { source, initial };
  const valueOf = (name: string, type: string): string =>
    type === 'vec4' ? 'v_color' : /pos/i.test(name) ? 'v_position' : 'own_up(v_uv)';
  const preface = `${ROWS_FROM_THE_BOTTOM}
${[...inputs].map(([name, type]) => `${type} ${name};`).join(' ')}
void an_main() {
  own_FragCoord = vec4(own_up(gl_FragCoord.xy / u_resolution) * u_resolution, gl_FragCoord.zw);
  ${[...inputs].map(([name, type]) => `${name} = ${valueOf(name, type)};`).join(' ')}
  own_main();
}`;
  return { source: source.replace(/\bgl_FragCoord\b/g, 'own_FragCoord'), preface, initial };
}
