import { internal } from '../../core/internal';
import { Image } from '../../graphics/image';
import type { Picture } from '../../graphics/picture';
import type { Shader } from '../../graphics/shader/shader';
import { FLIP, uniformName } from './shader-source';

const turnedOver = new WeakMap<Image, Image>();

/** A shader as a Lua script sets it. As in OpenGL, a uniform that it lacks is passed over. */
export class LuaShader {
  readonly #pictures = new Map<string, Picture>();

  constructor(private readonly shader: Shader) {}

  /** The name may end in an index. */
  setNumbers(indexed: string, numbers: number[]): void {
    const { values } = this.shader[internal];
    const [, name, index = 0] = /^(.*?)(?:\[(\d+)\])?$/s.exec(indexed)!;
    const [key, start] = [uniformName(name), Number(index) * numbers.length];
    if (!Object.hasOwn(values, key) || start + numbers.length > values[key].length) return;
    // Calls that are already queued share the old list.
    values[key] = values[key].toSpliced(start, numbers.length, ...numbers);
  }

  setPicture(name: string, picture: Picture): void {
    if (Object.hasOwn(this.shader[internal].textures, name)) this.#pictures.set(name, picture);
  }

  /** The engine's shader, made ready for one use. */
  readyFor(use: 'layers' | 'shapes'): Shader {
    const { values, textures, resource } = this.shader[internal];
    const flips = use === 'layers' && resource.preface !== undefined;
    if (resource.preface) values[FLIP] = [Number(flips)];
    // It cannot tell a layer from an image, and turns both over. An image was the right way up already.
    for (const [name, picture] of this.#pictures) {
      textures[name] = flips && picture instanceof Image ? upsideDown(picture) : picture;
    }
    return this.shader;
  }
}

function upsideDown(image: Image): Image {
  const { resource } = image[internal];
  if (!turnedOver.has(image)) {
    turnedOver.set(
      image,
      new Image({ ...resource, source: { ...resource.source }, upsideDown: true }),
    );
  }
  return turnedOver.get(image)!;
}
