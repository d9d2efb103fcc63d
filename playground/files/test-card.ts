import { readShader } from '../../engine/graphics/shader/source';
import { createProject, type Project } from '../project/project';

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

/** A small moving scene, seen through one of a project's shaders. */
export function testCard(files: Project['files'], name: string): Project {
  const main = scene(guessUniforms(files[name], Object.values(files).join('\n')));
  return createProject({ files: { 'main.ts': main, [SHADER]: files[name] } });
}

/** At zero most shaders show nothing. A number is as the code first sets it, or 1, and a colour is blue. */
function guessUniforms(shader: string, code: string): string {
  const numberFor = (name: string): number =>
    Number(new RegExp(String.raw`\b${name}:\s*(-?\d*\.?\d+)\s*[,}]`).exec(code)?.[1] ?? 1);
  try {
    return [...readShader('shader', shader).uniforms]
      .filter(([, { size, length }]) => length === undefined && size >= 1 && size <= 4)
      .map(([name, { type, size }]) => {
        if (/^vec[34]$/.test(type)) return `${name}: colors.blue`;
        return `${name}: ${size === 1 ? numberFor(name) : JSON.stringify(Array(size).fill(1))}`;
      })
      .join(', ');
  } catch {
    // The run meets the same mistake, and reports it.
    return '';
  }
}

/** A test card's message, as it would be of the shader under its own name. */
export const aboutShader = (message: string, name: string): string =>
  message.replaceAll(SHADER, () => name);
