import { checkNumbers, checkOptions, checkWhole, reject } from '../core/check';
import { internal } from '../core/internal';
import { checkColor, colors, type Color } from './color';
import { NONE, Op } from './commands';
import type { LayerState } from './layer-state';
import { Mesh } from './mesh';
import { pictureIndex, type Picture } from './picture';
import { Spritesheet } from './spritesheet';

/** How something is turned and sized round its centre. */
export interface TransformOptions {
  /** Radians, clockwise. @defaultValue 0 */
  rotation?: number;
  /** Multiplies both `scaleX` and `scaleY`. @defaultValue 1 */
  scale?: number;
  /** -1 mirrors it from left to right. @defaultValue 1 */
  scaleX?: number;
  /** -1 turns it upside down. @defaultValue 1 */
  scaleY?: number;
}

/** How an image, a frame or a mesh is drawn. */
export interface SpriteOptions extends TransformOptions {
  /** Multiplies its colours, and with less alpha fades it. @defaultValue `colors.white` */
  tint?: Color;
  /**
   * Paints over it while keeping its shape, as when it is hit. `true` is white, and a colour's
   * alpha is how strongly it covers.
   * @defaultValue false
   */
  flash?: boolean | Color;
}

export const TRANSFORM_OPTIONS = ['rotation', 'scale', 'scaleX', 'scaleY'];
const SPRITE_OPTIONS = [...TRANSFORM_OPTIONS, 'tint', 'flash'];
const DEFAULTS: SpriteOptions = {};
const SHARED_ARGUMENTS = 8;
const PART_ARGUMENTS = 4;

export function addImage(
  layer: LayerState,
  picture: Picture,
  x: number,
  y: number,
  options?: SpriteOptions,
): void {
  const at = begin(
    'image',
    layer,
    Op.image,
    PART_ARGUMENTS,
    pictureIndex('image', 'image', picture, layer),
    x,
    y,
    options,
  );
  setPart(layer, at, 0, 0, picture.width, picture.height);
}

export function addFrame(
  call: string,
  layer: LayerState,
  sheet: Spritesheet,
  frame: number,
  x: number,
  y: number,
  options?: SpriteOptions,
): void {
  if (!(sheet instanceof Spritesheet))
    reject(call, 'sheet', 'a spritesheet, from an.spritesheet', sheet);
  checkWhole(call, 'frame', frame, 0, sheet.frames - 1);
  const { frameWidth, frameHeight, columns } = sheet;
  const { margin, spacing } = sheet[internal];
  const left = margin + (frame % columns) * (frameWidth + spacing);
  const top = margin + Math.floor(frame / columns) * (frameHeight + spacing);
  const at = begin(
    call,
    layer,
    Op.image,
    PART_ARGUMENTS,
    layer.list.indexOf(sheet.image[internal].resource),
    x,
    y,
    options,
  );
  setPart(layer, at, left, top, frameWidth, frameHeight);
}

/** Adds a colour to the image or frame that was drawn last, which is how the original flashes. */
export function brightenLast({ list }: LayerState, color: Color): void {
  list.values[list.length - PART_ARGUMENTS - 1] = 0 - ((color & 0xffffff00) >>> 0);
}

export function addMesh(
  layer: LayerState,
  mesh: Mesh,
  x: number,
  y: number,
  options?: SpriteOptions,
): void {
  if (!(mesh instanceof Mesh)) reject('mesh', 'mesh', 'a Mesh', mesh);
  const texture = mesh.texture ? pictureIndex('mesh', 'its texture', mesh.texture, layer) : NONE;
  const at = begin(
    'mesh',
    layer,
    Op.mesh,
    1,
    layer.list.indexOf(mesh[internal].resource),
    x,
    y,
    options,
  );
  layer.list.values[at] = texture;
}

/** Starts a command with what images and meshes share, and returns where the `extra` arguments go. */
function begin(
  call: string,
  { list }: LayerState,
  op: Op,
  extra: number,
  resource: number,
  x: number,
  y: number,
  options = DEFAULTS,
): number {
  checkOptions(call, options, SPRITE_OPTIONS);
  const {
    rotation = 0,
    scale = 1,
    scaleX = 1,
    scaleY = 1,
    tint = colors.white,
    flash = false,
  } = options;
  if (!Number.isFinite(x + y + rotation + scale + scaleX + scaleY)) {
    checkNumbers(call, { x, y, rotation, scale, scaleX, scaleY });
  }
  checkColor(call, tint, 'tint');
  if (typeof flash !== 'boolean') checkColor(call, flash, 'flash');

  const at = list.begin(op, SHARED_ARGUMENTS + extra);
  const { values } = list;
  values[at] = resource;
  values[at + 1] = x;
  values[at + 2] = y;
  values[at + 3] = rotation;
  values[at + 4] = scale * scaleX;
  values[at + 5] = scale * scaleY;
  values[at + 6] = tint;
  values[at + 7] = flash === true ? colors.white : Number(flash);
  return at + SHARED_ARGUMENTS;
}

function setPart(
  { list: { values } }: LayerState,
  at: number,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  values[at] = x;
  values[at + 1] = y;
  values[at + 2] = width;
  values[at + 3] = height;
}
