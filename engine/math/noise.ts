import { clamp, lerp } from './scalar';

/** Directions to the twelve edges of a cube. */
const GRADIENTS = [
  [1, 1, 0],
  [-1, 1, 0],
  [1, -1, 0],
  [-1, -1, 0],
  [1, 0, 1],
  [-1, 0, 1],
  [1, 0, -1],
  [-1, 0, -1],
  [0, 1, 1],
  [0, -1, 1],
  [0, 1, -1],
  [0, -1, -1],
];

/** Perlin noise, over a shuffle of the numbers 0 to 255. */
export function perlin(table: readonly number[], x: number, y: number, z: number): number {
  const cellX = Math.floor(x);
  const cellY = Math.floor(y);
  const cellZ = Math.floor(z);
  const corner = (cx: number, cy: number, cz: number): number => {
    const slope = GRADIENTS[table[(table[(table[cx & 255] + cy) & 255] + cz) & 255] % 12];
    return slope[0] * (x - cx) + slope[1] * (y - cy) + slope[2] * (z - cz);
  };
  const edge = (cy: number, cz: number): number =>
    lerp(fade(x - cellX), corner(cellX, cy, cz), corner(cellX + 1, cy, cz));
  const face = (cz: number): number => lerp(fade(y - cellY), edge(cellY, cz), edge(cellY + 1, cz));
  return clamp(lerp(fade(z - cellZ), face(cellZ), face(cellZ + 1)), -1, 1);
}

function fade(t: number): number {
  return t * t * t * (t * (t * 6 - 15) + 10);
}
