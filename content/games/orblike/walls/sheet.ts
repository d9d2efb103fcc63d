import { DESIGNS, FAMILY_SIZE, SYMBOL_SIZE } from './designs';
import { quadTriangles } from './meshes';

/** Half the side of a symbol's square. The spare pixel keeps its neighbours on the sheet out. */
const REACH = SYMBOL_SIZE + 1;
/** Texels to a pixel, so that a turned symbol keeps its shape. Being odd, it keeps an upright one exact. */
const DETAIL = 3;
const CELL = 2 * REACH * DETAIL;
const CLEAR = rgba(0, 0, 0, 0);

const designs = Object.values(DESIGNS);
const ROWS = designs.length / FAMILY_SIZE;

/** All of the designs in white, drawn once. */
const sheet = an.imageFromPixels(
  CELL * FAMILY_SIZE,
  CELL * ROWS,
  (column, row) => {
    const design = designs[Math.floor(row / CELL) * FAMILY_SIZE + Math.floor(column / CELL)];
    const x = ((column % CELL) + 0.5) / DETAIL - REACH;
    const y = ((row % CELL) + 0.5) / DETAIL - REACH;
    return design.some((mark) => mark(x, y)) ? colors.white : CLEAR;
  },
  { filter: 'rough' },
);

/** One symbol, in its place. */
export interface Stamp extends Vec2 {
  design: number;
  rotation: number;
}

const SQUARE = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

/** One mesh for any number of symbols, so that a tick pays for one command and not for hundreds. */
export function stampMesh(stamps: Stamp[]): Mesh | undefined {
  if (stamps.length === 0) return undefined;
  const points: number[] = [];
  const uvs: number[] = [];
  for (const { x, y, design, rotation } of stamps) {
    const way = rotate(REACH, 0, rotation);
    const [column, row] = [design % FAMILY_SIZE, Math.floor(design / FAMILY_SIZE)];
    for (const { x: across, y: down } of SQUARE) {
      points.push(x + across * way.x - down * way.y, y + across * way.y + down * way.x);
      uvs.push((column + (1 + across) / 2) / FAMILY_SIZE, (row + (1 + down) / 2) / ROWS);
    }
  }
  return new Mesh(points, { triangles: quadTriangles(stamps.length), uvs, texture: sheet });
}
