import { checkNumbers, checkOptions, checkWhole, reject } from '../core/check';
import { internal } from '../core/internal';
import { checkColor, colors, type Color } from './color';
import { ImageForm, NONE, Op } from './commands';
import type { DrawList } from './draw-list';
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
/** Where the arguments that images and meshes do not share begin. */
const OWN = 8;
const FLASH = 7;

export function addImage(
  layer: LayerState,
  picture: Picture,
  x: number,
  y: number,
  options?: SpriteOptions,
): void {
  if (!Number.isFinite(x + y)) checkNumbers('image', { x, y });
  const at = beginImage(layer, picture, options);
  layer.list.setPair(at + 1, x, y);
}

export function addFrame(
  call: string,
  { list }: LayerState,
  sheet: Spritesheet,
  frame: number,
  x: number,
  y: number,
  options?: SpriteOptions,
): void {
  if (!Number.isFinite(x + y)) checkNumbers(call, { x, y });
  list.setPair(beginFrame(call, list, sheet, frame, options) + 1, x, y);
}

/** Has the image or frame that was just drawn with a flash add a colour instead, as the original does. */
export function brightenLast({ list }: LayerState, color: Color): void {
  list.values[list.length - ImageForm.Full + FLASH] = 0 - ((color & 0xffffff00) >>> 0);
}

export function addMesh(
  layer: LayerState,
  mesh: Mesh,
  x: number,
  y: number,
  options?: SpriteOptions,
): void {
  if (!(mesh instanceof Mesh)) reject('mesh', 'mesh', 'a Mesh', mesh);
  if (!Number.isFinite(x + y)) checkNumbers('mesh', { x, y });
  const { list } = layer;
  const texture = mesh.texture ? pictureIndex('mesh', 'its texture', mesh.texture, layer) : NONE;
  const at = begin('mesh', list, Op.mesh, false, list.indexOf(mesh[internal].resource), options);
  list.setPair(at + 1, x, y);
  list.values[at + OWN] = texture;
}

// These leave x and y to their callers, which are small enough to be inlined into a script's loop.
// A fraction that is passed any further is first put on the heap.

function beginImage(layer: LayerState, picture: Picture, options = DEFAULTS): number {
  const resource = picture?.[internal]?.resource;
  const isPlain = resource?.kind === 'image' && !resource.repeat;
  if (!isPlain || !onlyTurns(options)) return beginAnyPicture(layer, picture, isPlain, options);
  const { list } = layer;
  const at = list.begin(Op.image, ImageForm.Turned);
  list.values[at] = list.indexOf(resource);
  list.values[at + 3] = options.rotation ?? 0;
  return at;
}

function onlyTurns(options: SpriteOptions): boolean {
  if (typeof options !== 'object' || options === null) return false;
  for (const key in options) if (key !== 'rotation') return false;
  // A class's getters are not listed.
  const { rotation = 0, scale, scaleX, scaleY, tint, flash } = options;
  return Number.isFinite(rotation) && (scale ?? scaleX ?? scaleY ?? tint ?? flash) === undefined;
}

function beginAnyPicture(
  layer: LayerState,
  picture: Picture,
  isPlain: boolean,
  options: SpriteOptions,
): number {
  const { list } = layer;
  const resource = pictureIndex('image', 'image', picture, layer);
  const at = begin('image', list, Op.image, isPlain, resource, options);
  if (list.length - at === ImageForm.Full) setPart(list, at, 0, 0, picture.width, picture.height);
  return at;
}

function beginFrame(
  call: string,
  list: DrawList,
  sheet: Spritesheet,
  frame: number,
  options?: SpriteOptions,
): number {
  if (!(sheet instanceof Spritesheet))
    reject(call, 'sheet', 'a spritesheet, from an.spritesheet', sheet);
  checkWhole(call, 'frame', frame, 0, sheet.frames - 1);
  const { frameWidth, frameHeight, columns } = sheet;
  const { margin, spacing } = sheet[internal];
  const left = margin + (frame % columns) * (frameWidth + spacing);
  const top = margin + Math.floor(frame / columns) * (frameHeight + spacing);
  const resource = list.indexOf(sheet.image[internal].resource);
  const at = begin(call, list, Op.image, false, resource, options);
  setPart(list, at, left, top, frameWidth, frameHeight);
  return at;
}

/** Starts a command with what images and meshes share, and returns where its arguments are. */
function begin(
  call: string,
  list: DrawList,
  op: Op,
  mayStopShort: boolean,
  resource: number,
  options = DEFAULTS,
): number {
  if (options !== DEFAULTS) checkOptions(call, options, SPRITE_OPTIONS);
  const { rotation = 0, scale = 1, scaleX = 1, scaleY = 1, tint, flash = false } = options;
  if (!Number.isFinite(rotation + scale + scaleX + scaleY)) {
    checkNumbers(call, { rotation, scale, scaleX, scaleY });
  }
  if (tint !== undefined) checkColor(call, tint, 'tint');
  if (typeof flash !== 'boolean') checkColor(call, flash, 'flash');

  const isShort = mayStopShort && flash === false;
  const at = list.begin(op, op === Op.mesh ? OWN + 1 : isShort ? ImageForm.Tinted : ImageForm.Full);
  const { values } = list;
  values[at] = resource;
  values[at + 3] = rotation;
  values[at + 4] = scale * scaleX;
  values[at + 5] = scale * scaleY;
  values[at + 6] = tint ?? colors.white;
  if (!isShort) values[at + FLASH] = flash === true ? colors.white : Number(flash);
  return at;
}

function setPart(
  list: DrawList,
  at: number,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  list.setPair(at + OWN, x, y);
  list.setPair(at + OWN + 2, width, height);
}
