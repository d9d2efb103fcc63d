import { checkAtLeast, checkOptions, checkWhole } from '../../core/check';
import { running } from '../../core/current';
import { checkColor, colors, rgba, type Color } from '../color';
import type { Shader } from './shader';

/** Options of {@link shaders.outline}. */
export interface OutlineOptions {
  /** Its alpha counts. @defaultValue `colors.black` */
  color?: Color;
  /** Whole pixels, from 1 to 8. The cost grows with its square. @defaultValue 1 */
  width?: number;
}

const MAX_OUTLINE = 8;
const HALF_BLACK = rgba(0, 0, 0, 128);
const PAINT = 'vec4(u_color.rgb * u_color.a, u_color.a)';
const outlineMains: string[] = [];

/** The built-in shaders. Making one is cheap, so it can be done in `draw()`. */
export const shaders = Object.freeze({
  /** The source's shape, grown on every side and in one colour. Show it beneath the source. */
  outline(options: OutlineOptions = {}): Shader {
    checkOptions('outline', options, ['color', 'width']);
    const { color = colors.black, width = 1 } = options;
    checkWhole('outline', 'width', width, 1, MAX_OUTLINE);
    return colored('outline', color, (outlineMains[width] ??= outlineMain(width)));
  },

  /** The source's shape in one colour, half-clear black unless told. Show it beneath, a little shifted. */
  shadow(color: Color = HALF_BLACK): Shader {
    return colored('shadow', color, `color = ${PAINT} * v_color.a;`);
  },

  /** Multiplies the source by a colour. White with less alpha only fades it. */
  tint(color: Color): Shader {
    // Rounding down lets a layer that is faded in every frame reach nothing.
    return colored('tint', color, `color = floor(v_color * ${PAINT} * 255.0 + 0.01) / 255.0;`);
  },

  /** Multiplies the source's red, green and blue by `factor`: 0 is black, and 2 is twice as bright. */
  brightness(factor: number): Shader {
    checkAtLeast('brightness', 'factor', factor, 0);
    const main = `vec3 most = v_color.a > 0.0 ? max(v_color.rgb, v_color.a) : vec3(1.0);
      color = vec4(min(v_color.rgb * u_factor, most), v_color.a);`;
    return compiled('uniform float u_factor;', main).set({ u_factor: factor });
  },
});

function colored(call: string, color: Color, main: string): Shader {
  checkColor(call, color);
  return compiled('uniform vec4 u_color;', main).set({ u_color: color });
}

function compiled(uniform: string, main: string): Shader {
  return running('shaders').shader(`${uniform} out vec4 color; void main() { ${main} }`, {
    premultiplied: true,
  });
}

/** A loop would be several times slower without a GPU, so the samples are spelt out. */
function outlineMain(width: number): string {
  const samples = disc(width).map(
    ([x, y]) => `alpha = max(alpha, texture(u_texture, v_uv + vec2(${x}, ${y}) / u_resolution).a);`,
  );
  return `float alpha = 0.0; ${samples.join(' ')} color = ${PAINT} * alpha;`;
}

/** The offsets within a radius. At 1 it is a cross, which gives pixel art its usual clean corners. */
function disc(radius: number): [x: number, y: number][] {
  const across = Array.from({ length: 2 * radius + 1 }, (_, i) => i - radius);
  return across
    .flatMap((y) => across.map((x): [number, number] => [x, y]))
    .filter(([x, y]) => x * x + y * y <= radius * (radius + 0.5));
}
