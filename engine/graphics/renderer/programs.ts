import { Recent } from '../recent';
import type { ShaderResource } from '../resources';
import { ResourceFault } from './fault';
import { Program } from './program';
import { customShader, maskShader, plainShader, vertexShader } from './shaders';

/** The compiled shaders: the renderer's own two, and the game's. */
export class Programs {
  readonly plain: Program;
  #mask: Program | undefined;
  readonly #custom = new Recent<Program>();

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.plain = this.#link(plainShader, (log) => new Error(log));
  }

  get mask(): Program {
    return (this.#mask ??= this.#link(maskShader, (log) => new Error(log)));
  }

  of(shader: ShaderResource): Program {
    return this.#custom.use(shader, () => this.compile(shader));
  }

  compile(shader: ShaderResource): Program {
    return this.#link(customShader(shader), (log) => explain(shader, log));
  }

  endFrame(): void {
    for (const { handle } of this.#custom.endFrame()) this.gl.deleteProgram(handle);
  }

  reset(): void {
    for (const { handle } of this.#custom.clear()) this.gl.deleteProgram(handle);
  }

  #link(fragmentShader: string, toError: (log: string) => Error): Program {
    const { gl } = this;
    const program = gl.createProgram();
    const sources = [
      [gl.VERTEX_SHADER, vertexShader],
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
