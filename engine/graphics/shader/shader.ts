import { reject } from '../../core/check';
import { an } from '../../core/current';
import { internal } from '../../core/internal';
import type { Vec2 } from '../../math/vector';
import { checkColor, toRgba, type Color } from '../color';
import type { ShaderCall } from '../frame';
import type { LayerState } from '../layer-state';
import { checkPicture, pictureIndex, type Picture } from '../picture';
import type { ShaderResource } from '../resources';
import type { Uniform } from './source';

/** Options of {@link Engine.shader}. */
export interface ShaderOptions {
  /**
   * Has the shader read and write colours that are already multiplied by their alpha, as layers
   * hold them. That is right for blurs, and keeps additive light exact.
   * @defaultValue false
   */
  premultiplied?: boolean;
}

/**
 * One value of a uniform: a number or boolean; a list of numbers for a vector or matrix; an `{x, y}`
 * for a `vec2`; or a colour for a `vec3` or `vec4`, which arrives as channels from 0 to 1.
 */
export type UniformItem = number | boolean | Color | Readonly<Vec2> | readonly number[];

/** What a uniform can be set to: one value, a list of them for an array, or a picture for a `sampler2D`. */
export type UniformValue = UniformItem | readonly UniformItem[] | Picture;

interface ShaderState {
  resource: ShaderResource;
  values: Record<string, readonly number[]>;
  textures: Record<string, Picture | undefined>;
  timed: boolean;
}

/**
 * A fragment shader with values for its uniforms, which all start at zero. Get one from
 * {@link Engine.shader} or {@link shaders}, and give it to {@link Layer.drawFrom},
 * {@link Layer.applyShader} or {@link Layer.setShader}.
 */
export class Shader {
  /** @internal */
  readonly [internal]: ShaderState;
  readonly #uniforms: ReadonlyMap<string, Uniform>;

  /** @internal */
  constructor(resource: ShaderResource, uniforms: ReadonlyMap<string, Uniform>) {
    this.#uniforms = uniforms;
    this[internal] = {
      resource,
      values: {},
      textures: {},
      timed: resource.body.includes('u_time'),
    };
    // Shaders of one source share a program, so none may leave a uniform as another set it.
    for (const [name, { size, length = 1 }] of uniforms) {
      if (size === 0) this[internal].textures[name] = undefined;
      else this[internal].values[name] = Array<number>(size * length).fill(0);
    }
  }

  /** Sets uniforms by name, and returns the shader. Each use of a shader takes the values that it has then. */
  set(uniforms: Readonly<Record<string, UniformValue>>): this {
    if (typeof uniforms !== 'object' || !uniforms)
      reject('set', 'its argument', 'an object of uniforms by name', uniforms);
    for (const [name, value] of Object.entries(uniforms)) {
      const uniform = this.#uniforms.get(name);
      if (!uniform) {
        const known = [...this.#uniforms.keys()].join(', ') || 'none';
        throw new Error(`set: the shader has no uniform '${name}' to set. It has ${known}`);
      }
      if (uniform.size > 0) this[internal].values[name] = numbersFor(name, uniform, value);
      else {
        checkPicture('set', name, value as Picture);
        this[internal].textures[name] = value as Picture;
      }
    }
    return this;
  }
}

/** A shader as it is now, for use on a layer. */
export function shaderCall(call: string, shader: Shader, layer: LayerState): ShaderCall {
  if (!(shader instanceof Shader)) {
    reject(call, 'shader', 'a shader, such as an.shader(source) or shaders.outline()', shader);
  }
  const { resource, values, textures, timed } = shader[internal];
  const indices = Object.entries(textures).map(
    ([name, picture]) => [name, picture && pictureIndex(call, name, picture, layer)] as const,
  );
  return {
    shader: layer.list.indexOf(resource),
    values: timed ? { ...values, u_time: [an.time] } : { ...values },
    textures: Object.fromEntries(indices),
  };
}

function numbersFor(name: string, uniform: Uniform, value: UniformValue): number[] {
  const { type, size, length } = uniform;
  if (length === undefined) return itemNumbers(name, uniform, value);
  if (!Array.isArray(value) || value.length > length) {
    const given = Array.isArray(value) ? `${value.length} long` : value;
    reject('set', name, `a list of up to ${length} ${type} values`, given);
  }
  const numbers = value.flatMap((item, i) => itemNumbers(`${name}[${i}]`, uniform, item));
  return numbers.concat(Array(size * length - numbers.length).fill(0));
}

function itemNumbers(name: string, { type, size }: Uniform, item: unknown): number[] {
  if (typeof item === 'number' && (type === 'vec3' || type === 'vec4')) {
    checkColor('set', item as Color, name);
    const { r, g, b, a } = toRgba(item as Color);
    return [r, g, b, a].slice(0, size).map((channel) => channel / 255);
  }
  const point = item as Vec2 | undefined;
  const listed = Array.isArray(item) ? item : size === 2 ? [point?.x, point?.y] : [item];
  const numbers = listed.map((each) => (typeof each === 'boolean' ? Number(each) : each) as number);
  if (numbers.length !== size || !numbers.every(Number.isFinite)) {
    reject(
      'set',
      name,
      size === 1 ? 'a finite number' : `${size} finite numbers, for its ${type}`,
      item,
    );
  }
  return numbers;
}
