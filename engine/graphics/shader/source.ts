export interface Uniform {
  /** Its GLSL type, such as `vec2`. */
  type: string;
  /** How many numbers one value takes. It is 0 for a texture. */
  size: number;
  /** How many values it holds, if it is an array. */
  length: number | undefined;
}

export interface ShaderSource {
  body: string;
  output: string;
  uniforms: Map<string, Uniform>;
}

/** A shader of another dialect, made to fit. No line of its source has moved. */
export interface Adaptation {
  source: string;
  /** Code to go before it. */
  preface?: string;
  /** What uniforms start as. A single number fills a whole vector. */
  initial: Record<string, number[]>;
}

/** The uniforms that the engine sets, and the inputs that it gives. */
const PROVIDED = ['u_texture', 'u_resolution', 'u_time', 'v_uv', 'v_color', 'v_position'];

export const PRECISION = String.raw`(?:(?:lowp|mediump|highp)\s+)?`;
export const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
/** GLSL ES 3.00 has built in what older shaders ask for by `#extension`. */
const PREAMBLE = /^[ \t]*#[ \t]*(version|extension).*/gm;
const LENGTH_ON_TYPE = /\b(uniform\s[\w ]+?)[ ]*(\[[^\]\n]*\])[ ]*(\w+)[ ]*;/g;
const OUTPUT = new RegExp(
  String.raw`(?:layout\s*\([^)]*\)\s*)?\bout\s+${PRECISION}vec4\s+(\w+)\s*;`,
);
const DECLARATION = new RegExp(String.raw`\b(uniform|in)\s+${PRECISION}(\w+)\s+([^;(){}]+);`, 'g');

/** Finds a fragment shader's uniforms, and blanks what the renderer declares. No line moves. */
export function readShader(call: string, source: string): ShaderSource {
  const code = source
    .replace(/^\uFEFF/, '')
    .replace(COMMENT, blank)
    .replace(PREAMBLE, '')
    .replace(LENGTH_ON_TYPE, '$1 $3$2;');
  const output = OUTPUT.exec(code)?.[1];
  if (!output) throw new Error(`${call}: it must declare its result, as in 'out vec4 color;'`);

  if (/\buniform\s[^;{]*=/.test(code)) {
    throw new Error(`${call}: a uniform cannot have a value in the source. Give it one with set`);
  }
  if (/\buniform\s[^;{]*\bsampler2D\b[^;{]*\[/.test(code)) {
    throw new Error(`${call}: an array of textures cannot be set. Give each a uniform of its own`);
  }

  const uniforms = new Map<string, Uniform>();
  const body = code
    .replace(OUTPUT, blank)
    .replace(DECLARATION, (whole, storage: string, type: string, list: string) => {
      const own = list.split(',').filter((item) => !PROVIDED.includes(item.trim()));
      for (const item of storage === 'uniform' ? own : []) {
        const [, name, length] = /(\w*)\s*(?:\[([^\]]*)\])?\s*$/.exec(item)!;
        const size = sizeOf(type);
        if (size !== undefined)
          uniforms.set(name, { type, size, length: lengthOf(call, name, length, code) });
      }
      if (own.length === list.split(',').length) return whole;
      const rest = own.length > 0 ? `${storage} ${type} ${own.join().replace(/\s+/g, ' ')};` : '';
      return rest + blank(whole);
    });
  return { body, output, uniforms };
}

export function blank(text: string): string {
  return text.replace(/[^\n]+/g, ' ');
}

function sizeOf(type: string): number | undefined {
  if (type === 'sampler2D') return 0;
  if (/^(float|u?int|bool)$/.test(type)) return 1;
  const [, kind, count] = /^([iub]?vec|mat)([234])$/.exec(type) ?? [];
  if (!kind) return undefined;
  return kind === 'mat' ? Number(count) * Number(count) : Number(count);
}

/** An array's length is a number, or a name that a `#define` or a `const int` gives one. */
function lengthOf(
  call: string,
  name: string,
  text: string | undefined,
  code: string,
): number | undefined {
  if (text === undefined) return undefined;
  const word = /^\s*(\w+)\s*$/.exec(text)?.[1];
  const constant = new RegExp(
    String.raw`#\s*define\s+${word}\s+(\d+)\s*$|\bconst\s+int\s+${word}\s*=\s*(\d+)\s*;`,
    'm',
  );
  const [, defined, declared] = constant.exec(code) ?? [];
  const length = Number(defined ?? declared ?? word);
  if (length >= 1 && length <= 1024) return length;
  throw new Error(
    `${call}: the length of ${name} must be a number up to 1024, or a constant that is one`,
  );
}
