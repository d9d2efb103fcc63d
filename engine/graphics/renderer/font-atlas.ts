import { glyphs, inkWidth, MISSING_GLYPH, type Glyph } from '../font/pixel-face';
import { createTexture } from './texture';

/** Each glyph gets a square this big, with room to spare so that neighbours never bleed. */
const CELL = 16;
const COLUMNS = 32;
export const ATLAS_SIZE = CELL * COLUMNS;

/** Where a glyph is in its atlas, and how far from the pen that box is drawn. */
export interface AtlasEntry {
  x: number;
  y: number;
  width: number;
  height: number;
  left: number;
  top: number;
}

export interface FontAtlas {
  texture: WebGLTexture;
  entries: Map<Glyph, AtlasEntry>;
}

export function createFontAtlas(gl: WebGL2RenderingContext): FontAtlas {
  const pixels = new Uint32Array(ATLAS_SIZE * ATLAS_SIZE);
  const entries = new Map<Glyph, AtlasEntry>();
  for (const glyph of [MISSING_GLYPH, ...(Object.values(glyphs) as Glyph[])]) {
    const [, left, top, ...rows] = glyph;
    const x = (entries.size % COLUMNS) * CELL + 1;
    const y = Math.floor(entries.size / COLUMNS) * CELL + 1;
    const width = inkWidth(glyph);
    entries.set(glyph, { x, y, width, height: rows.length, left, top });
    rows.forEach((row, down) => {
      for (let across = 0; across < width; across++) {
        if (row & (1 << across)) pixels[(y + down) * ATLAS_SIZE + x + across] = 0xffffffff;
      }
    });
  }
  const size = { width: ATLAS_SIZE, height: ATLAS_SIZE };
  const texture = createTexture(gl, { ...size, filter: 'rough' }, new Uint8Array(pixels.buffer));
  return { texture, entries };
}
