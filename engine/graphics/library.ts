import type { Assets } from '../assets/assets';
import { FONT_FILE, IMAGE_FILE } from '../assets/extras';
import { checkChoice, checkOptions, checkString, checkWhole, reject } from '../core/check';
import { internal } from '../core/internal';
import { Font, type FontOptions } from './font/font';
import { OutlineFace } from './font/outline-face';
import type { Graphics } from './graphics';
import { Image, pixelBytes, type ImageOptions, type Pixels } from './image';
import {
  FILTERS,
  MAX_TEXTURE_SIZE,
  newId,
  type Filter,
  type ScriptLine,
  type ShaderResource,
} from './resources';
import { Shader, type ShaderOptions } from './shader/shader';
import { readShader, type Adaptation } from './shader/source';
import { Spritesheet, type SpritesheetOptions } from './spritesheet';

/** Nearly every device holds a texture this large, which is twice what WebGL2 promises. */
const MAX_IMAGE_SIZE = 2 * MAX_TEXTURE_SIZE;
const MAX_EMOJI_SIZE = 512;
const MAX_FONT_SIZE = 256;

/** Makes a game's images, fonts and shaders. Each is made once, so a script can ask in every tick. */
export class Library {
  /** A host that can read stack traces sets this, so that a fault which the renderer finds has a line. */
  callSite: () => ScriptLine | undefined = () => undefined;
  readonly #made = new Map<string, unknown>();

  constructor(
    private readonly assets: Assets,
    private readonly graphics: Graphics,
  ) {}

  image(call: string, path: string, options: ImageOptions): Image {
    const name = this.assets.resolve(call, path);
    const sampling = this.#sampling(call, options);
    return this.#once(['image', name, sampling.filter, sampling.repeat], () => {
      const bytes = this.assets.bytes(call, name);
      const size = IMAGE_FILE.test(name) && this.assets.extra('images').measureImage(bytes);
      if (!size) throw new Error(`${call}: '${path}' is not a PNG, JPEG, GIF, WebP or BMP image`);
      if (Math.max(size.width, size.height) > MAX_IMAGE_SIZE) {
        throw new RangeError(
          `${call}: '${path}' is ${size.width}×${size.height}. The limit is ${MAX_IMAGE_SIZE} pixels a side`,
        );
      }
      const source = { type: 'file', name, bytes, askedAt: this.callSite() } as const;
      const image = new Image({ ...size, ...sampling, source });
      this.graphics.announce(image[internal].resource);
      return image;
    });
  }

  imageFromPixels(width: number, height: number, pixels: Pixels, options: ImageOptions): Image {
    const call = 'imageFromPixels';
    checkWhole(call, 'width', width, 1, MAX_IMAGE_SIZE);
    checkWhole(call, 'height', height, 1, MAX_IMAGE_SIZE);
    const sampling = this.#sampling(call, options);
    const bytes = pixelBytes(call, width, height, pixels);
    return new Image({ width, height, ...sampling, source: { type: 'pixels', bytes } });
  }

  emoji(name: string, size: number): Image {
    checkWhole('emoji', 'size', size, 1, MAX_EMOJI_SIZE);
    return this.#once(['emoji', name, size], () => {
      const { drawings, BOX } = this.assets.extra('emoji');
      if (!Object.hasOwn(drawings, name)) reject('emoji', 'name', 'one of emojiNames', name);
      const source = { type: 'drawing', name, box: BOX, outlines: drawings[name] } as const;
      return new Image({ width: size, height: size, filter: 'smooth', repeat: false, source });
    });
  }

  spritesheet(
    from: string | Image,
    width: number,
    height: number,
    options: SpritesheetOptions,
  ): Spritesheet {
    checkOptions('spritesheet', options, ['filter', 'margin', 'spacing']);
    const { filter } = options;
    if (filter && from instanceof Image) {
      throw new TypeError('spritesheet: give the filter to the image, where that is made');
    }
    const image = from instanceof Image ? from : this.image('spritesheet', from, { filter });
    return new Spritesheet(image, width, height, options);
  }

  font(path: string, size: number, options: FontOptions): Font {
    const name = this.assets.resolve('font', path);
    if (!(size >= 1 && size <= MAX_FONT_SIZE))
      reject('font', 'size', `from 1 to ${MAX_FONT_SIZE}`, size);
    checkOptions('font', options, ['filter']);
    const filter = this.#filter('font', options.filter);
    return this.#once(['font', name, size, filter], () => {
      const typeface = this.#once(['typeface', name], () => {
        const bytes = this.assets.bytes('font', name);
        return FONT_FILE.test(name) ? this.assets.extra('fonts').readTypeface(bytes) : undefined;
      });
      if (!typeface)
        throw new Error(`font: '${path}' is not a TTF, OTF or WOFF font, or is damaged`);
      return new Font(new OutlineFace(typeface, name, size, filter));
    });
  }

  shader(
    pathOrSource: string,
    options: ShaderOptions,
    adapt?: (source: string) => Adaptation,
  ): Shader {
    checkString('shader', 'its first argument', pathOrSource);
    checkOptions('shader', options, ['premultiplied']);
    const premultiplied = Boolean(options.premultiplied);
    const program = this.#once(['shader', premultiplied, pathOrSource], () => {
      const inline = /[\n{;]/.test(pathOrSource);
      const source = inline ? pathOrSource : this.assets.text('shader', pathOrSource);
      const file = inline
        ? undefined
        : { name: this.assets.resolve('shader', pathOrSource), askedAt: this.callSite() };
      const origin = file ? { file: file.name, line: 1 } : this.assets.locate(source);
      const adapted = adapt?.(source);
      const { body, output, uniforms } = readShader(
        file ? `shader '${file.name}'` : 'shader',
        adapted?.source ?? source,
      );
      const resource: ShaderResource = {
        kind: 'shader',
        id: newId(),
        body,
        preface: adapted?.preface,
        output,
        premultiplied,
        origin,
        file,
      };
      this.graphics.announce(resource);
      return { resource, uniforms, initial: adapted?.initial ?? {} };
    });
    const shader = new Shader(program.resource, program.uniforms);
    const { values } = shader[internal];
    for (const [name, numbers] of Object.entries(program.initial)) {
      values[name] &&= values[name].map((_, i) => numbers[i] ?? numbers[0]);
    }
    return shader;
  }

  #sampling(call: string, options: ImageOptions): Required<ImageOptions> {
    checkOptions(call, options, ['filter', 'repeat']);
    return { filter: this.#filter(call, options.filter), repeat: Boolean(options.repeat) };
  }

  #filter(call: string, filter = this.graphics.screen.filter): Filter {
    checkChoice(call, 'filter', filter, FILTERS);
    return filter;
  }

  #once<T>(keyParts: unknown[], make: () => T): T {
    const key = keyParts.join('\0');
    if (!this.#made.has(key)) this.#made.set(key, make());
    return this.#made.get(key) as T;
  }
}
