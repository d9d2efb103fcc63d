import type { Target } from './surface';

/** A list of one serves for a single number too. */
export type Uniforms = Record<string, readonly number[] | WebGLTexture>;

type Setter = (value: never) => void;

/** A linked program, and a way to set each uniform that it uses. */
export class Program {
  readonly #setters = new Map<string, Setter>();
  #target: Target | undefined;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly handle: WebGLProgram,
  ) {
    const count = gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS) as number;
    let units = 0;
    this.use();
    for (let index = 0; index < count; index++) {
      const { name, type } = gl.getActiveUniform(handle, index)!;
      const location = gl.getUniformLocation(handle, name)!;
      const setter =
        type === gl.SAMPLER_2D
          ? textureSetter(gl, location, units++)
          : numberSetter(gl, location, type);
      if (setter) this.#setters.set(name.replace(/\[0\]$/, ''), setter);
    }
  }

  use(): void {
    this.gl.useProgram(this.handle);
  }

  /** The program must be in use. A uniform that it lacks, or that was compiled away, is passed over. */
  set(uniforms: Uniforms = {}): void {
    for (const name in uniforms) this.#setters.get(name)?.(uniforms[name] as never);
  }

  /** Sets the uniforms that tell of the target, unless the last one was like it. */
  aimAt(target: Target): void {
    const { framebuffer, width, height, filter } = target;
    const last = this.#target;
    this.#target = target;
    if (
      last?.width === width &&
      last.height === height &&
      last.filter === filter &&
      !last.framebuffer === !framebuffer
    )
      return;
    // A layer keeps its top row first; the canvas, its bottom row.
    const down = framebuffer ? 1 : -1;
    this.set({
      an_projection: [2 / width, (2 * down) / height, -1, -down],
      an_smooth: [Number(filter === 'smooth')],
      u_resolution: [width, height],
    });
  }
}

function textureSetter(gl: WebGL2RenderingContext, at: WebGLUniformLocation, unit: number): Setter {
  gl.uniform1i(at, unit);
  return (texture: WebGLTexture) => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, texture);
  };
}

function numberSetter(
  gl: WebGL2RenderingContext,
  at: WebGLUniformLocation,
  type: number,
): Setter | undefined {
  const families = {
    fv: [gl.FLOAT, gl.FLOAT_VEC2, gl.FLOAT_VEC3, gl.FLOAT_VEC4],
    iv: [
      gl.INT,
      gl.INT_VEC2,
      gl.INT_VEC3,
      gl.INT_VEC4,
      gl.BOOL,
      gl.BOOL_VEC2,
      gl.BOOL_VEC3,
      gl.BOOL_VEC4,
    ],
    uiv: [gl.UNSIGNED_INT, gl.UNSIGNED_INT_VEC2, gl.UNSIGNED_INT_VEC3, gl.UNSIGNED_INT_VEC4],
  };
  for (const [suffix, types] of Object.entries<number[]>(families)) {
    if (!types.includes(type)) continue;
    const method = `uniform${(types.indexOf(type) % 4) + 1}${suffix}` as 'uniform1fv';
    return (numbers: number[]) => gl[method](at, numbers);
  }
  const shape = {
    [gl.FLOAT_MAT2]: '2',
    [gl.FLOAT_MAT3]: '3',
    [gl.FLOAT_MAT4]: '4',
    [gl.FLOAT_MAT3x2]: '3x2',
  }[type];
  if (!shape) return undefined;
  const method = `uniformMatrix${shape}fv` as 'uniformMatrix2fv';
  return (numbers: number[]) => gl[method](at, false, numbers);
}
