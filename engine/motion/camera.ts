import { checkNumber, checkNumbers, checkOptions, checkPositive, reject } from '../core/check';
import { an } from '../core/current';
import { GameObject } from '../core/game-object';
import { internal, move, onLeave, viewFor } from '../core/internal';
import { markReadable } from '../core/readable';
import type { Matrix } from '../graphics/frame';
import { Layer } from '../graphics/layer';
import type { Filter } from '../graphics/resources';
import { boundsOf, toBounds, type Bounds } from '../math/geometry/shapes';
import { cos, sin } from '../math/portable';
import { clamp } from '../math/scalar';
import type { Vec2 } from '../math/vector';
import { Follower, type FollowOptions } from './follow';
import { PixelLock } from './pixel-lock';
import { Shake, type ShakeAmounts } from './shake';

/** Options of a new {@link Camera}. */
export interface CameraOptions {
  /** Its name among its parent's children. */
  name?: string;
  /** The width of its view in pixels, for layers that are not the screen's size. @defaultValue `an.width` */
  width?: number;
  /** The height of its view in pixels. @defaultValue `an.height` */
  height?: number;
  /** The x that it looks at, in world pixels. @defaultValue half its width */
  x?: number;
  /** The y that it looks at, in world pixels. @defaultValue half its height */
  y?: number;
  /** Screen pixels to a world pixel. @defaultValue 1 */
  zoom?: number;
  /** Radians by which the picture is turned clockwise. @defaultValue 0 */
  rotation?: number;
}

/** Options of {@link Camera.attach}. */
export interface AttachOptions {
  /**
   * How far the layer scrolls as the camera moves, both ways or as `[x, y]`: under 1 is distant, and
   * 0 stays put. Zoom, rotation and shake apply in full. @defaultValue 1
   */
  parallax?: number | readonly [x: number, y: number];
}

const NO_PARALLAX: Vec2 = { x: 1, y: 1 };
const NO_SHAKE: ShakeAmounts = { x: 0, y: 0, rotation: 0, zoom: 0 };
/** However many shakes pile up, the picture never shrinks to nothing or turns inside out. */
const LEAST_SHAKEN_ZOOM = 0.1;

/**
 * A view on the world, for the layers attached to it. Use `an.camera`, or add one of your own to an
 * object. It follows and keeps to its bounds in the late phase. On a `'rough'` screen it scrolls by
 * whole pixels.
 */
export class Camera extends GameObject {
  /** The world x at the middle of the view, in pixels. Until it moves, half the view's width. */
  declare x: number;
  /** The world y at the middle of the view, in pixels. Until it moves, half the view's height. */
  declare y: number;
  /** Shakes the picture, without changing `x`, `y`, `zoom` or `rotation`. */
  readonly shake = new Shake();
  readonly #size: Pick<CameraOptions, 'width' | 'height'>;
  #zoom = 1;
  #rotation = 0;
  #bounds: [minX: number, maxX: number, minY: number, maxY: number] | undefined;
  readonly #follower = new Follower();
  readonly #locks = { x: new PixelLock(), y: new PixelLock() };
  readonly #attached = new Map<Layer, () => Matrix>();

  /** Makes a camera that shows the world just as a layer with no camera does, unless told otherwise. */
  constructor(options: CameraOptions = {}) {
    checkOptions('Camera', options, ['name', 'width', 'height', 'x', 'y', 'zoom', 'rotation']);
    super({ name: options.name });
    const { width, height } = options;
    if (width !== undefined) checkPositive('Camera', 'width', width);
    if (height !== undefined) checkPositive('Camera', 'height', height);
    this.#size = { width, height };
    defineCentred(this, 'x', options.x, () => this.#width / 2);
    defineCentred(this, 'y', options.y, () => this.#height / 2);
    this.zoom = options.zoom ?? 1;
    this.rotation = options.rotation ?? 0;
    // An action, so that a subclass is free to define lateUpdate.
    this.lateAction((_, dt) => {
      this[move](dt);
      this.shake.advance();
    });
  }

  /** Screen pixels to a world pixel, above 0. It starts as 1; whole numbers keep pixel art crisp. */
  get zoom(): number {
    return this.#zoom;
  }

  set zoom(value: number) {
    checkPositive('Camera', 'zoom', value);
    this.#zoom = value;
  }

  /** Radians by which the picture is turned clockwise round the middle of the screen. It starts as 0. */
  get rotation(): number {
    return this.#rotation;
  }

  set rotation(value: number) {
    checkNumber('Camera', 'rotation', value);
    this.#rotation = value;
  }

  /** The world point under the mouse or finger. Reading it counts as using `an.input.pointer`. */
  get pointer(): Vec2 {
    const { x, y } = an.input.pointer;
    return this.toWorld(x, y);
  }

  /**
   * Shows a layer, or each of a list, through this camera until it is detached or the camera dies.
   * A layer has one camera at a time, so this takes it from any other.
   */
  attach(layers: Layer | readonly Layer[], options: AttachOptions = {}): void {
    if (this.dead) throw new Error('attach: this camera is dead');
    checkOptions('attach', options, ['parallax']);
    const { parallax: given = 1 } = options;
    const [x, y] = Array.isArray(given) ? given : [given, given];
    checkNumber('attach', 'parallax', x);
    checkNumber('attach', 'parallax', y);
    const parallax = { x, y };
    for (const layer of listLayers('attach', layers)) {
      const matrix = (): Matrix => this.#view(parallax, layer[internal].options.filter);
      this.#attached.set(layer, matrix);
      layer[internal].view = { camera: this, scrollsInFull: x === 1 && y === 1, matrix };
    }
  }

  /** Lets a layer, or each of a list, go back to screen coordinates, if this camera has it. */
  detach(layers: Layer | readonly Layer[]): void {
    for (const layer of listLayers('detach', layers)) {
      if (layer[internal].view?.camera === this) layer[internal].view = undefined;
      this.#attached.delete(layer);
    }
  }

  /**
   * Eases after anything with an `x` and a `y`, in game time. It stops when the target dies, or when
   * called with none.
   */
  follow(target?: Vec2, options: FollowOptions = {}): void {
    this.#follower.follow(target, options);
  }

  /** Jumps to what it follows, as far as its bounds allow: at the start of a level, or on a teleport. */
  snapToTarget(): void {
    this.#follower.snap(this);
    this.#keepInBounds();
  }

  /**
   * Keeps the view inside a rectangle of the world, at any zoom and rotation, or with no argument
   * sets it free. A view too large to fit is centred. Shake can still show what lies beyond.
   */
  setBounds(area?: Bounds): void;
  /** The same, by the rectangle's sides in world pixels. An infinite side is open. */
  setBounds(minX: number, maxX: number, minY: number, maxY: number): void;
  setBounds(first?: Bounds | number, maxX?: number, minY?: number, maxY?: number): void {
    if (typeof first === 'number') {
      if (first === maxX && minY === maxY) {
        throw new RangeError(
          'setBounds: these bounds are one point. The order is minX, maxX, minY, maxY',
        );
      }
      this.#bounds = [...checkRange('X', first, maxX), ...checkRange('Y', minY, maxY)];
    } else if (first === undefined) {
      this.#bounds = undefined;
    } else {
      const { x, y, width, height } = toBounds('setBounds', 'area', first);
      this.#bounds = [x, x + width, y, y + height];
    }
  }

  /** The world point at a point of the screen, shake included. Give a `layer` to use its parallax. */
  toWorld(x: number, y: number, layer?: Layer): Vec2 {
    if (!Number.isFinite(x + y)) checkNumbers('toWorld', { x, y });
    return applyInverse(this.#viewOf('toWorld', layer), x, y);
  }

  /** Where a world point is on the screen, shake included. Give a `layer` to use its parallax. */
  toScreen(x: number, y: number, layer?: Layer): Vec2 {
    if (!Number.isFinite(x + y)) checkNumbers('toScreen', { x, y });
    return applyView(this.#viewOf('toScreen', layer), x, y);
  }

  /**
   * The smallest upright rectangle of the world that holds all that is on screen, shake included.
   * Give a `layer` to use its parallax.
   */
  getVisibleArea(layer?: Layer): Bounds {
    const view = this.#viewOf('getVisibleArea', layer);
    const corners = [0, this.#width].flatMap((x) =>
      [0, this.#height].map((y) => applyInverse(view, x, y)),
    );
    return boundsOf({ corners, radius: 0 });
  }

  /** @internal */
  [onLeave](): void {
    this.detach([...this.#attached.keys()]);
  }

  /** @internal */
  [move](dt: number): void {
    this.#follower.advance(this, dt);
    this.#keepInBounds();
    this.#lockOnTarget();
  }

  /** @internal From the world to a layer with this filter. */
  [viewFor](filter: Filter | undefined): Matrix {
    return this.#view(NO_PARALLAX, filter);
  }

  get #width(): number {
    return this.#size.width ?? an.width;
  }

  get #height(): number {
    return this.#size.height ?? an.height;
  }

  #keepInBounds(): void {
    if (!this.#bounds) return;
    const [minX, maxX, minY, maxY] = this.#bounds;
    const c = Math.abs(cos(this.#rotation)) / this.#zoom;
    const s = Math.abs(sin(this.#rotation)) / this.#zoom;
    this.x = fit(this.x, this.#width * c + this.#height * s, minX, maxX);
    this.y = fit(this.y, this.#width * s + this.#height * c, minY, maxY);
  }

  #lockOnTarget(): void {
    const { target } = this.#follower;
    if (target) {
      const [a, b, c, d, tx, ty] = this.#exactView(NO_PARALLAX, NO_SHAKE);
      this.#locks.x.advance(tx, a * target.x + c * target.y);
      this.#locks.y.advance(ty, b * target.x + d * target.y);
    } else {
      this.#locks.x.release();
      this.#locks.y.release();
    }
  }

  #viewOf(call: string, layer: Layer | undefined): Matrix {
    if (layer === undefined) return this.#view(NO_PARALLAX);
    checkLayer(call, layer);
    const view = this.#attached.get(layer);
    if (!view) throw new Error(`${call}: attach the layer '${layer.name}' to the camera first`);
    return view();
  }

  #view(parallax: Vec2, filter = an.graphics.screen.filter): Matrix {
    const exact = this.#exactView(parallax, this.shake.getEffects());
    if (filter === 'smooth') return exact;
    // Scrolling by whole pixels keeps every shape's pattern of pixels, so nothing shimmers.
    const [a, b, c, d, tx, ty] = exact;
    const nudgeX = parallax.x === 1 ? this.#locks.x.nudge : 0;
    const nudgeY = parallax.y === 1 ? this.#locks.y.nudge : 0;
    return [a, b, c, d, Math.round(tx + nudgeX), Math.round(ty + nudgeY)];
  }

  #exactView(parallax: Vec2, shake: ShakeAmounts): Matrix {
    const [middleX, middleY] = [this.#width / 2, this.#height / 2];
    // Parallax counts from the middle of the view, so all layers line up until the camera moves.
    const x = this.x * parallax.x + middleX * (1 - parallax.x) + shake.x;
    const y = this.y * parallax.y + middleY * (1 - parallax.y) + shake.y;
    const zoom = this.#zoom * Math.max(LEAST_SHAKEN_ZOOM, 1 + shake.zoom);
    const c = cos(this.#rotation + shake.rotation) * zoom;
    const s = sin(this.#rotation + shake.rotation) * zoom;
    return [c, s, 0 - s, c, middleX - c * x + s * y, middleY - s * x - c * y];
  }
}

/** `an.camera` is made before the screen's size is known, so it reads as the middle until set. */
function defineCentred(
  camera: Camera,
  axis: 'x' | 'y',
  start: number | undefined,
  middle: () => number,
): void {
  let place: number | undefined;
  const set = (value: number): void => {
    checkNumber('Camera', axis, value);
    place = value;
  };
  if (start !== undefined) set(start);
  Object.defineProperty(camera, axis, { get: markReadable(() => place ?? middle()), set });
}

export function applyView([a, b, c, d, tx, ty]: Matrix, x: number, y: number): Vec2 {
  return { x: a * x + c * y + tx, y: b * x + d * y + ty };
}

export function applyInverse([a, b, c, d, tx, ty]: Matrix, x: number, y: number): Vec2 {
  const determinant = a * d - b * c;
  return {
    x: (d * (x - tx) - c * (y - ty)) / determinant,
    y: (a * (y - ty) - b * (x - tx)) / determinant,
  };
}

function fit(centre: number, size: number, min: number, max: number): number {
  return size >= max - min ? (min + max) / 2 : clamp(centre, min + size / 2, max - size / 2);
}

function checkRange(axis: string, min?: number, max?: number): [number, number] {
  if (min !== -Infinity) checkNumber('setBounds', `min${axis}`, min!);
  if (max !== Infinity) checkNumber('setBounds', `max${axis}`, max!);
  if (max! < min!) reject('setBounds', `max${axis}`, `at least min${axis} (${min})`, max);
  return [min!, max!];
}

function checkLayer(call: string, layer: Layer): void {
  if (!(layer instanceof Layer)) reject(call, 'layer', 'a layer from an.layer', layer);
}

function listLayers(call: string, layers: Layer | readonly Layer[]): Layer[] {
  const list = [layers].flat();
  for (const layer of list) checkLayer(call, layer);
  return list;
}
