// A style is three bytes: how a quad is painted, whether it is additive, and its texture's slot.

/** How a quad's pixels get their colour. */
export enum Paint {
  Solid,
  /** A hard-edged circle, whose local coordinates run from -1 to 1. */
  Disc,
  /** A rounded box by signed distance, which also makes circles and capsules. */
  Shape,
  /** Solid, but it can flash. */
  Mesh,
  /** A texture whose alpha is the shape. All that follow have a texture too. */
  Glyph,
  /** A whole texture as it is, which needs no local coordinates. */
  Picture,
  /** A texture that is read within bounds, and can flash. */
  Texture,
  /** The same for part of a texture. It is read without mipmaps, which would blend in the next frame. */
  Frame,
}

/** In pixels. It settles those that lie exactly on a shape's edge the same way on every side. */
export const NUDGE = 0.004;

export const ADDITIVE = 1 << 8;

/** As many as every WebGL2 device can give one shader. */
export const MAX_TEXTURES = 16;

export function styleOf(paint: Paint, slot: number): number {
  return paint | (slot << 16);
}

export function paintOf(style: number): Paint {
  return style & 255;
}

export function slotOf(style: number): number {
  return style >> 16;
}

export function isTextured(paint: Paint): boolean {
  return paint >= Paint.Glyph;
}

/** How many of a vertex's parts it needs: its corner, its local position, and its details. */
export function partsOf(paint: Paint): number {
  if (paint === Paint.Solid || paint === Paint.Picture) return 1;
  return paint === Paint.Disc || paint === Paint.Glyph ? 2 : 3;
}
