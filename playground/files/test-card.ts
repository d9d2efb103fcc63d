import { createProject, type Project } from '../project/project';

const SHADER = 'shader.frag';

const main = `const card = an.layer('card');
const effect = an.shader('${SHADER}');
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

/** A small moving scene, seen through a shader. */
export function testCard(shader: string): Project {
  return createProject({ files: { 'main.ts': main, [SHADER]: shader } });
}

/** A test card's message, as it would be of the shader under its own name. */
export const aboutShader = (message: string, name: string): string =>
  message.replaceAll(SHADER, () => name);
