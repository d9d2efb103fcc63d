/**
 * The commands of a layer's queue, each with its arguments. The names go into the state hash, so
 * renaming one changes every recorded hash; the numbers are free to change.
 */
export enum Op {
  /** x, y, width, height, color */
  rectangle,
  /** x, y, width, height, radius, color, lineWidth or FILLED */
  roundedRectangle,
  /** x, y, radius, color */
  circle,
  /** x, y, radius, color, lineWidth */
  circleLine,
  /** x1, y1, x2, y2, radius, color, lineWidth or FILLED */
  capsule,
  /** x1, y1, x2, y2, width, color */
  line,
  /** color, then x and y of each point */
  polygon,
  /** color, lineWidth, closed (0 or 1), then x and y of each point */
  polyline,
  /** index into the strings, x, y, color, scale, share of each line's width to the left of x */
  text,
  /** x, y, rotation, scaleX, scaleY */
  push,
  pop,
  /** additive (0 or 1) */
  blend,
  /** x, y, width, height, first color, second color, vertical (0 or 1) */
  gradient,
  /** x, y, radius, inner color, outer color */
  circleGradient,
  /**
   * resource, x, y, rotation, scaleX, scaleY, tint, flash (negative if it is added), then the part to
   * draw: x, y, width, height. It may stop short: see `ImageForm`.
   */
  image,
  /** resource, x, y, rotation, scaleX, scaleY, tint, flash, the texture's resource or NONE */
  mesh,
  /** resource, x, y, color */
  glyph,
  /** a Stencil */
  stencil,
  /** index into the shader calls, or NONE */
  shader,
  /** As push and pop, but the engine's own, so a draw shader's `v_position` takes no notice. */
  place,
  unplace,
  /** A tick has ended, and with it every push, stencil and shader. Only persistent layers see it. */
  endTick,
}

export enum Stencil {
  Off,
  Mask,
  Test,
  TestInverse,
}

/** How many arguments an image command has. A crowd's time goes on memory, so defaults are left off the end. */
export enum ImageForm {
  /** The whole of an image that does not repeat, at its own size and in its own colours. */
  Turned = 4,
  /** The same, with a scale and a tint. */
  Tinted = 7,
  Full = 12,
}

/** In place of an index. */
export const NONE = -1;

/** In place of a line width. */
export const FILLED = -1;

/** A command starts with one number that holds its op and how many arguments follow. */
const OP_RANGE = 64;

export function header(op: Op, argumentCount: number): number {
  return op + argumentCount * OP_RANGE;
}

export function opOf(header: number): Op {
  return header & (OP_RANGE - 1);
}

export function argumentCountOf(header: number): number {
  return Math.floor(header / OP_RANGE);
}
