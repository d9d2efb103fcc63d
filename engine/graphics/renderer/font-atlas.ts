import { createTexture } from 'twgl.js';
import { glyphs, MISSING_GLYPH, type Glyph } from '../font/font';

/** Each glyph gets a square this big, with room to spare so that neighbours never bleed. */
const CELL = 16;
const COLUMNS = 32;
export const ATLAS_SIZE = CELL * COLUMNS;

export interface AtlasEntry {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface FontAtlas {
  texture: WebGLTexture;
  entries: Map<Glyph, AtlasEntry>;
}

export function createFontAtlas(gl: WebGL2RenderingContext): FontAtlas {
  const pixels = new Uint32Array(ATLAS_SIZE * ATLAS_SIZE);
  const entries = new Map<Glyph, AtlasEntry>();
  for (const glyph of [MISSING_GLYPH, ...(Object.values(glyphs) as Glyph[])]) {
    const rows = glyph.slice(3);
    const x = (entries.size % COLUMNS) * CELL + 1;
    const y = Math.floor(entries.size / COLUMNS) * CELL + 1;
    const width = 32 - Math.clz32(Math.max(0, ...rows));
    entries.set(glyph, { x, y, width, height: rows.length });
    rows.forEach((row, down) => {
      for (let across = 0; across < width; across++) {
        if (row & (1 << across)) pixels[(y + down) * ATLAS_SIZE + x + across] = 0xffffffff;
      }
    });
  }
  const texture = createTexture(gl, {
    src: new Uint8Array(pixels.buffer),
    width: ATLAS_SIZE,
    height: ATLAS_SIZE,
    minMag: gl.NEAREST,
    auto: false,
  });
  return { texture, entries };
}
