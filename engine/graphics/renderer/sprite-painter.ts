import { argumentCountOf, ImageForm, NONE } from '../commands';
import type { LayerFrame } from '../frame';
import type { MeshResource, PictureResource } from '../resources';
import type { Region } from './image-atlas';
import type { Pen } from './pen';
import { MAX_QUADS, QUAD_WORDS } from './plotter';
import { MAX_TEXTURES, Paint } from './style';
import type { Supplies } from './supplies';
import { turn, turnTo } from './turn';

/** Bounds that never hold a mesh's texture back from repeating. */
const FAR = 1e9;
/** Under this, a picture's edges are taken to lie along the screen's. */
const SQUARE = 1e-6;
const WHITE = -1;
/** With more than these, a layer's images go in an atlas. The other slots are for fonts and layers. */
const MOST_IMAGES = MAX_TEXTURES - 3;

/** What is needed of a picture to draw it on one layer. */
interface Source {
  own: Region;
  width: number;
  height: number;
  /** Half a pixel off the grid, the nearest texel is a toss-up, and rows would double or vanish. */
  snaps: boolean;
  repeats: boolean;
}

/** Turns image and mesh commands into quads. */
export class SpritePainter {
  /** By the index of their resource. A layer that has no picture is null. */
  readonly #sources: (Source | null)[] = [];
  /** Where those that are in an atlas are. */
  #regions: (Region | undefined)[] = [];

  constructor(
    private readonly pen: Pen,
    private readonly supplies: Supplies,
  ) {}

  /** Layers' pictures change from one pass to the next. */
  beginPass({ resources }: LayerFrame): void {
    this.#sources.length = 0;
    const images = resources.reduce((count, { kind }) => count + Number(kind === 'image'), 0);
    this.#regions = images > MOST_IMAGES ? this.supplies.images.gather(resources) : [];
  }

  /** Draws the image command that begins at `start`, and any like it that follow. Returns where they end. */
  images(layer: LayerFrame, start: number, to: number): number {
    const { values } = layer;
    const header = values[start];
    const index = values[start + 1] | 0;
    const form = argumentCountOf(header) | 0;
    const source = (this.#sources[index] ??= this.#sourceOf(layer, index));
    if (!source) return start + 1 + form;
    const { batch, transform } = this.pen;
    const { corners, colors } = batch;
    const { a, b, c, d, tx, ty } = transform;
    const { snaps } = source;
    const isFull = form === ImageForm.Full;
    const needed = isFull ? paintOf(source, values, start + 1) : Paint.Picture;
    // A script's shader reads the image's own texture, by its own coordinates.
    const shared = batch.isShaded ? undefined : this.#regions[index];
    const least = shared && needed !== Paint.Frame ? shared.leastScale * transform.pixelSize() : 0;
    const isTiny = least > 0 && scaleOf(values, start + 1) < least;
    const region = (!isTiny && shared) || source.own;
    const paint = needed === Paint.Picture && region !== source.own ? Paint.Texture : needed;
    batch.setTexture(region.texture);

    let quad = batch.add(paint);
    do {
      const at = start + 1;
      let width = isFull ? values[at + 10] : source.width;
      let height = isFull ? values[at + 11] : source.height;
      let tint = WHITE;
      if (form !== ImageForm.Turned) {
        width *= values[at + 4];
        height *= values[at + 5];
        tint = values[at + 6] | 0;
      }
      turnTo(values, at + 3);
      const { cos, sin } = turn;
      // Its top edge and its left edge, on the screen.
      const acrossX = (a * cos + c * sin) * width;
      const acrossY = (b * cos + d * sin) * width;
      const downX = (c * cos - a * sin) * height;
      const downY = (d * cos - b * sin) * height;
      let x = a * values[at + 1] + c * values[at + 2] + tx - (acrossX + downX) / 2;
      let y = b * values[at + 1] + d * values[at + 2] + ty - (acrossY + downY) / 2;
      if (snaps && Math.abs(acrossX * acrossY) + Math.abs(downX * downY) < SQUARE) {
        x = Math.round(x);
        y = Math.round(y);
      }
      const word = quad * QUAD_WORDS;
      corners[word] = x;
      corners[word + 1] = y;
      corners[word + 3] = x + acrossX;
      corners[word + 4] = y + acrossY;
      corners[word + 6] = x + acrossX + downX;
      corners[word + 7] = y + acrossY + downY;
      corners[word + 9] = x + downX;
      corners[word + 10] = y + downY;
      colors[word + 2] = colors[word + 5] = colors[word + 8] = colors[word + 11] = tint;
      if (paint !== Paint.Picture) this.#bound(quad, source, region, values, at);
      start = at + form;
    } while (
      ++quad < MAX_QUADS &&
      start < to &&
      values[start] === header &&
      values[start + 1] === index &&
      (!isFull || paintOf(source, values, start + 1) === needed) &&
      (least === 0 || isTiny || scaleOf(values, start + 1) >= least)
    );
    batch.extendTo(quad);
    return start;
  }

  mesh({ values, resources }: LayerFrame, at: number): void {
    const { pen } = this;
    const { batch, transform } = pen;
    const { points, uvs, colors, triangles } = resources[values[at]] as MeshResource;
    const texture = values[at + 8];
    const tint = (pen.color = values[at + 6] | 0);
    if (texture !== NONE)
      batch.setTexture(this.supplies.texture(resources[texture] as PictureResource));
    transform.push(values, at + 1);
    batch.flash = flashOf(values, at);
    batch.shape.fill(-FAR, 0, 2).fill(FAR, 2);
    for (let i = 0; i < triangles.length; i += 3) {
      batch.detail(pen.begin(texture === NONE ? Paint.Mesh : Paint.Texture));
      // A triangle is a quad with its last corner given twice.
      for (let corner = 0; corner < 4; corner++) {
        const point = triangles[i + Math.min(corner, 2)];
        if (colors) pen.color = multiply(colors[point], tint);
        pen.u0 = uvs[point * 2];
        pen.v0 = uvs[point * 2 + 1];
        pen.corner(points[point * 2], points[point * 2 + 1]);
      }
    }
    transform.pop();
  }

  /** Reading stops half a texel inside the frame, so that a sheet's next frame never bleeds in. */
  #bound(quad: number, source: Source, region: Region, values: Float64Array, at: number): void {
    const { batch } = this.pen;
    const isFull = argumentCountOf(values[at - 1]) === ImageForm.Full;
    const pixelU = region.across / source.width;
    const pixelV = region.down / source.height;
    const u0 = region.left + (isFull ? values[at + 8] * pixelU : 0);
    const v0 = region.top + (isFull ? values[at + 9] * pixelV : 0);
    const u1 = u0 + (isFull ? values[at + 10] * pixelU : region.across);
    const v1 = v0 + (isFull ? values[at + 11] * pixelV : region.down);
    batch.setLocalBox(quad, u0, v0, u1, v1);
    batch.shape[0] = u0 + pixelU / 2;
    batch.shape[1] = v0 + pixelV / 2;
    batch.shape[2] = u1 - pixelU / 2;
    batch.shape[3] = v1 - pixelV / 2;
    batch.flash = isFull ? flashOf(values, at) : 0;
    batch.detail(quad);
  }

  #sourceOf({ resources, filter }: LayerFrame, index: number): Source | null {
    const picture = resources[index] as PictureResource;
    const isImage = picture.kind === 'image';
    const whole = isImage ? picture : this.supplies.targets.pictureOf(picture.index);
    if (!whole) return null;
    const texture = this.supplies.texture(picture);
    return {
      own: { texture, left: 0, top: 0, across: 1, down: 1, leastScale: 0 },
      width: whole.width,
      height: whole.height,
      snaps: whole.filter === 'rough' && filter === 'rough',
      repeats: isImage && picture.repeat,
    };
  }
}

/** For a command in the full form. */
function paintOf({ width, height, repeats }: Source, values: Float64Array, at: number): Paint {
  if (values[at + 10] < width || values[at + 11] < height) return Paint.Frame;
  return repeats || values[at + 7] !== 0 ? Paint.Texture : Paint.Picture;
}

/** The smaller of an image command's two scales. */
function scaleOf(values: Float64Array, at: number): number {
  if (argumentCountOf(values[at - 1]) === ImageForm.Turned) return 1;
  return Math.min(Math.abs(values[at + 4]), Math.abs(values[at + 5]));
}

function flashOf(values: Float64Array, at: number): number {
  const flash = values[at + 7];
  return (flash < 0 ? -flash : flash & 255 ? flash : 0) | 0;
}

function multiply(first: number, second: number): number {
  let product = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    product |= Math.round((((first >>> shift) & 255) * ((second >>> shift) & 255)) / 255) << shift;
  }
  return product;
}
