import { readShader, type Uniform } from '../../engine/graphics/shader/source';
import { createProject, isLuaProject, type Project } from '../project/project';

const SHADER = 'shader.frag';

const scene = (uniforms: string): string => `const card = an.layer('card');
const effect = an.shader('${SHADER}').set({ ${uniforms} });
const inks = [colors.red, colors.orange, colors.yellow, colors.green, colors.blue, colors.purple];

export function update() {
  card.rectangleGradientV(0, 190, 480, 80, colors.black, colors.white);
  inks.forEach((ink, i) => card.circle(65 + i * 70, 100 + 40 * Math.sin(an.time * 2 + i), 26, ink));
}

export function draw() {
  card.render();
  card.applyShader(effect);
  card.draw();
}
`;

/** Lua's loader adapts the shaders of the desktop engine, so its projects get the scene in Lua. */
const luaScene = (uniforms: string): string => `require('anchor')({})
local card = layer_new('card')
local effect = shader_load_file('${SHADER}')

function update(dt)
  sync_engine_globals()
end

function draw()
  layer_rectangle_gradient_v(card, 0, 190, 480, 80, color(0, 0, 0), color(255, 255, 255))
  for i = 0, 5 do
    layer_circle(card, 65 + i * 70, 100 + 40 * math.sin(time * 2 + i), 26, hsl_color(i * 55, 0.7, 0.6))
  end
  layer_render(card)
  ${uniforms}
  layer_apply_shader(card, effect)
  layer_draw(card)
end
`;

/** The Lua call that sets each type of uniform, and a guess at one that is more than a number. */
const LUA_SETTERS: Partial<Record<string, [call: string, guess?: string]>> = {
  float: ['float'],
  int: ['int'],
  vec2: ['vec2', '1, 1'],
  vec4: ['vec4', '0.3, 0.7, 0.8, 1'],
};

/** A small moving scene, seen through one of a project's shaders. */
export function testCard(files: Project['files'], name: string): Project {
  const [uniforms, code] = [uniformsOf(files[name]), Object.values(files).join('\n')];
  const [main, text] = isLuaProject({ files })
    ? ['main.lua', luaScene(guessInLua(uniforms, code))]
    : ['main.ts', scene(guessUniforms(uniforms, code))];
  return createProject({ files: { [main]: text, [SHADER]: files[name] } });
}

/** At zero most shaders show nothing. A number is as the code first sets it, or 1, and a colour is blue. */
function guessUniforms(uniforms: [string, Uniform][], code: string): string {
  const numberFor = (name: string): number =>
    Number(new RegExp(String.raw`\b${name}:\s*(-?\d*\.?\d+)\s*[,}]`).exec(code)?.[1] ?? 1);
  return uniforms
    .map(([name, { type, size }]) => {
      if (/^vec[34]$/.test(type)) return `${name}: colors.blue`;
      return `${name}: ${size === 1 ? numberFor(name) : JSON.stringify(Array(size).fill(1))}`;
    })
    .join(', ');
}

/** The same, but a pair that is named as a pixel's size or the screen's is given the card's. */
function guessInLua(uniforms: [string, Uniform][], code: string): string {
  const calls = uniforms.flatMap(([name, { type }]) => {
    const [call, guess] = LUA_SETTERS[type] ?? [];
    const set = new RegExp(String.raw`['"]${name}['"]\s*,\s*(-?\d*\.?\d+)\s*\)`).exec(code)?.[1];
    const size = /pixel|texel/i.test(name)
      ? '1 / 480, 1 / 270'
      : /size|resolution/i.test(name) && '480, 270';
    const value =
      (type === 'vec2' && size) ||
      (guess ?? set ?? (type === 'float' && /time/i.test(name) ? 'time' : 1));
    return call ? `layer_shader_set_${call}(card, effect, '${name}', ${value})` : [];
  });
  return calls.join('\n  ');
}

function uniformsOf(shader: string): [string, Uniform][] {
  try {
    return [...readShader('shader', shader).uniforms].filter(
      ([, { size, length }]) => length === undefined && size >= 1 && size <= 4,
    );
  } catch {
    // The run meets the same mistake, and reports it.
    return [];
  }
}

/** A test card's message, as it would be of the shader under its own name. */
export const aboutShader = (message: string, name: string): string =>
  message.replaceAll(SHADER, () => name);
