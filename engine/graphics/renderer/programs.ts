import { Recent } from '../recent';
import type { ShaderResource } from '../resources';
import { ResourceFault } from './fault';
import { Program } from './program';
import { customShader, maskShader, mixedShader, shaderFor, vertexShader } from './shaders';
import type { Paint } from './style';

/** The compiled shaders: the renderer's own, each made when first needed, and the game's. */
export class Programs {
  #mask: Program | undefined;
  readonly #mixed: Program[] = [];
  readonly #only: Program[] = [];
  readonly #custom = new Recent<Program>();

  constructor(private readonly gl: WebGL2RenderingContext) {}

  /** For any styles, with up to this many textures. */
  mixed(slots: number): Program {
    return (this.#mixed[slots] ??= this.#link(mixedShader(slots)));
  }

  only(paint: Paint): Program {
    return (this.#only[paint] ??= this.#link(shaderFor(paint), paint));
  }

  get mask(): Program {
    return (this.#mask ??= this.#link(maskShader()));
  }

  of(shader: ShaderResource): Program {
    return this.#custom.use(shader, () => this.compile(shader));
  }

  compile(shader: ShaderResource): Program {
    return this.#link(customShader(shader), undefined, (log) => explain(shader, log));
  }

  endFrame(): void {
    for (const { handle } of this.#custom.endFrame()) this.gl.deleteProgram(handle);
  }

  reset(): void {
    for (const { handle } of this.#custom.clear()) this.gl.deleteProgram(handle);
  }

  #link(
    fragmentShader: string,
    paint?: Paint,
    toError = (log: string): Error => new Error(log),
  ): Program {
    const { gl } = this;
    const program = gl.createProgram();
    const sources = [
      [gl.VERTEX_SHADER, vertexShader(paint)],
      [gl.FRAGMENT_SHADER, fragmentShader],
    ] as const;
    const shaders = sources.map(([type, source]) => {
      const shader = gl.createShader(type)!;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return shader;
    });
    gl.linkProgram(program);
    const linked = gl.getProgramParameter(program, gl.LINK_STATUS) as boolean;
    const log = gl.getShaderInfoLog(shaders[1]) || gl.getProgramInfoLog(program);
    for (const shader of shaders) gl.deleteShader(shader);
    if (linked) return new Program(gl, program);
    gl.deleteProgram(program);
    throw toError(log ?? '');
  }
}

/** Every browser compiles through ANGLE, whose errors read `ERROR: 0:line: reason`. */
function explain({ body, origin, file }: ShaderResource, log: string): ResourceFault {
  const [, number, reason = log] = /ERROR: (?:\d+:(\d+): |[-\d:]* ?)(.*)/.exec(log) ?? [];
  const shader = file ? `shader '${file.name}'` : 'shader';
  const lines = body.split('\n');
  const text = reason
    .replace(/\b(?:an|own)_(main|texture|u_\w+)\b/g, '$1')
    .replace(/\0/g, '')
    .trim();
  if (!number || !/\bmain\b/.test(body)) {
    const why = /\bmain\b/.test(body) ? text : 'it has no main function';
    return new ResourceFault(`The ${shader} does not compile: ${why}`, origin, file?.askedAt);
  }
  const line = Math.min(Number(number), lines.length);
  return new ResourceFault(
    `Line ${line} of the ${shader} does not compile: ${text}\n${lines[line - 1]
      .trim()
      .replace(/\bown_(?=u_)/g, '')
      .replaceAll('own_FragCoord', 'gl_FragCoord')}`,
    origin && { file: origin.file, line: origin.line + line - 1 },
    file?.askedAt,
  );
}
