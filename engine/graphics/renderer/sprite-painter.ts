import { NONE } from '../commands';
import type { LayerFrame } from '../frame';
import type { MeshResource, PictureResource } from '../resources';
import type { Pen } from './pen';
import { Paint } from './shaders';
import type { Supplies } from './supplies';

/** Bounds that never hold a mesh's texture back from repeating. */
const FAR = 1e9;

/** Turns image and mesh commands into quads. */
export class SpritePainter {
  constructor(
    private readonly pen: Pen,
    private readonly supplies: Supplies,
  ) {}

  image({ values, resources, filter }: LayerFrame, at: number): void {
    const { pen, supplies } = this;
    const picture = resources[values[at]] as PictureResource;
    const whole = picture.kind === 'image' ? picture : supplies.targets.pictureOf(picture.index);
    if (!whole) return;
    const halfWidth = values[at + 10] / 2;
    const halfHeight = values[at + 11] / 2;
    const u0 = values[at + 8] / whole.width;
    const v0 = values[at + 9] / whole.height;
    const u1 = u0 + values[at + 10] / whole.width;
    const v1 = v0 + values[at + 11] / whole.height;

    const isPart = halfWidth * 2 < whole.width || halfHeight * 2 < whole.height;
    this.#begin(values, at, isPart ? Paint.Frame : Paint.Texture);
    // Half a pixel off the grid, the nearest texel is a toss-up, and rows would double or vanish.
    if (whole.filter === 'rough' && filter === 'rough') pen.transform.snap(-halfWidth, -halfHeight);
    pen.batch.setTexture(supplies.texture(picture));
    // Reading stops half a texel inside the frame, so that a sheet's next frame never bleeds in.
    const [insetU, insetV] = [0.5 / whole.width, 0.5 / whole.height];
    pen.batch.setShape(u0 + insetU, v0 + insetV, u1 - insetU, v1 - insetV);
    pen.box(-halfWidth, -halfHeight, halfWidth, halfHeight, u0, v0, u1, v1);
    pen.transform.pop();
  }

  mesh({ values, resources }: LayerFrame, at: number): void {
    const { pen } = this;
    const { points, uvs, colors, triangles } = resources[values[at]] as MeshResource;
    const texture = values[at + 8];
    const tint = values[at + 6];
    this.#begin(values, at, texture === NONE ? Paint.Mesh : Paint.Texture);
    if (texture !== NONE)
      pen.batch.setTexture(this.supplies.texture(resources[texture] as PictureResource));
    pen.batch.setShape(-FAR, -FAR, FAR, FAR);
    for (let i = 0; i < triangles.length; i += 3) {
      // A triangle is a quad with its last corner given twice.
      for (let corner = 0; corner < 4; corner++) {
        const point = triangles[i + Math.min(corner, 2)];
        if (colors) pen.batch.color = multiply(colors[point], tint);
        pen.vertex(points[point * 2], points[point * 2 + 1], uvs[point * 2], uvs[point * 2 + 1]);
      }
    }
    pen.transform.pop();
  }

  #begin(values: Float64Array, at: number, paint: Paint): void {
    const { batch, transform } = this.pen;
    transform.push(values[at + 1], values[at + 2], values[at + 3], values[at + 4], values[at + 5]);
    batch.setStyle(paint, values[at + 6]);
    const flash = values[at + 7];
    batch.flash = flash < 0 ? -flash : flash & 255 ? flash : 0;
  }
}

function multiply(first: number, second: number): number {
  let product = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    product |= Math.round((((first >>> shift) & 255) * ((second >>> shift) & 255)) / 255) << shift;
  }
  return product;
}
