import type { Filter } from '../resources';

export interface TextureOptions {
  width: number;
  height: number;
  filter: Filter;
  repeat?: boolean;
  /** Keeps a smooth image from sparkling when it is drawn small. */
  mipmaps?: boolean;
  /** WebGL leaves a bitmap as it is, so that must be decoded upside down. */
  upsideDown?: boolean;
}

export type TextureSource = Uint8Array | ImageBitmap | OffscreenCanvas;

/** A texture of premultiplied colour, which is what keeps a dark fringe off blended edges. */
export function createTexture(
  gl: WebGL2RenderingContext,
  { width, height, filter, repeat, mipmaps, upsideDown = false }: TextureOptions,
  source?: TextureSource,
): WebGLTexture {
  const { TEXTURE_2D, RGBA, UNSIGNED_BYTE } = gl;
  const texture = gl.createTexture();
  const blending = filter === 'smooth' ? gl.LINEAR : gl.NEAREST;
  const wrap = repeat ? gl.REPEAT : gl.CLAMP_TO_EDGE;
  gl.bindTexture(TEXTURE_2D, texture);
  gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, mipmaps ? gl.LINEAR_MIPMAP_LINEAR : blending);
  gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MAG_FILTER, blending);
  gl.texParameteri(TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap);
  gl.texParameteri(TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, source !== undefined);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, upsideDown);
  if (source === undefined || source instanceof Uint8Array) {
    gl.texImage2D(TEXTURE_2D, 0, gl.RGBA8, width, height, 0, RGBA, UNSIGNED_BYTE, source ?? null);
  } else gl.texImage2D(TEXTURE_2D, 0, gl.RGBA8, RGBA, UNSIGNED_BYTE, source);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
  if (mipmaps) gl.generateMipmap(TEXTURE_2D);
  return texture;
}
