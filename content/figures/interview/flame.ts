import { heading, ink } from '../kit';

export const HUES = {
  fire: rgba(255, 92, 36),
  ice: rgba(40, 130, 255),
  poison: rgba(70, 220, 40),
};

const PILES = [1, 2, 4, 8, 16, 32];
/** Spreads any number of puffs evenly through their life. */
const GOLDEN_RATIO = 0.618034;

/** Draws a flame of soft discs. Each is placed by the time alone, so that two flames match. */
export function drawFlame(layer: Layer, centre: Vec2, puffs: number, shade: Color): void {
  for (let i = 0; i < puffs; i++) {
    const age = loop(an.time * 0.6 + i * GOLDEN_RATIO, 1);
    const side = Math.sin(i * 12.9) * Math.sin(i * 5.3);
    const spread = side * 58 * Math.sin(Math.PI * Math.sqrt(age));
    const draught = an.random.noise(age * 2 - an.time * 1.4, 0.5) * 44 * age;
    const radius = 40 * Math.min(1, age * 8) * (1 - age * age);
    const y = centre.y + 26 - 136 * age * Math.sqrt(age);
    layer.circleGradient(centre.x + spread + draught, y, radius, shade, withAlpha(shade, 0));
  }
}

/** Draws piles of flat discs, each under the number of discs in it. */
export function drawPiles(layer: Layer, centre: Vec2, shade: Color): void {
  PILES.forEach((count, place) => {
    const x = centre.x - 90 + place * 36;
    for (let i = 0; i < count; i++) layer.circle(x, centre.y + 78, 13, shade);
    heading(layer, `${count}`, x, centre.y + 103, ink.text);
  });
}
