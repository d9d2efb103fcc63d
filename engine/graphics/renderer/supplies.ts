import type { LayerFrame, Matrix, ShaderCall } from '../frame';
import type { PictureResource, ShaderResource } from '../resources';
import type { Shading } from './plotter';
import { Images } from './images';
import type { Uniforms } from './program';
import { Programs } from './programs';
import { Targets } from './targets';
import { createTexture } from './texture';
import { IDENTITY } from './transform';

/** Turns what commands refer to into things on the GPU. */
export class Supplies {
  readonly programs: Programs;
  readonly targets: Targets;
  /** Stands in for a picture that is not there. */
  readonly blank: WebGLTexture;
  readonly images: Images;

  constructor(gl: WebGL2RenderingContext) {
    this.programs = new Programs(gl);
    this.targets = new Targets(gl);
    this.blank = createTexture(gl, { width: 1, height: 1, filter: 'rough' }, new Uint8Array(4));
    this.images = new Images(gl);
  }

  get bytes(): number {
    return this.targets.bytes + this.images.bytes;
  }

  texture(picture: PictureResource): WebGLTexture {
    return picture.kind === 'image' ? this.images.of(picture) : this.layerTexture(picture.index);
  }

  layerTexture(index: number): WebGLTexture {
    return this.targets.pictureOf(index)?.texture ?? this.blank;
  }

  /** `untransform` takes a pixel back to the coordinates that its shape was drawn in. */
  shading(call: ShaderCall, { resources }: LayerFrame, untransform: Matrix = IDENTITY): Shading {
    const uniforms: Uniforms = { an_untransform: untransform, ...call.values };
    for (const [name, index] of Object.entries(call.textures)) {
      uniforms[name] =
        index === undefined ? this.blank : this.texture(resources[index] as PictureResource);
    }
    return { program: this.programs.of(resources[call.shader] as ShaderResource), uniforms };
  }

  endFrame(): void {
    this.programs.endFrame();
    this.images.endFrame();
  }

  reset(): void {
    this.programs.reset();
    this.images.reset();
    this.targets.painted.clear();
  }
}
