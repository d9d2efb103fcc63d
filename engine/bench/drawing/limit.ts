// The barest batcher of indexed quads: one shader, one upload and one call, straight to the canvas.
import { turn, turnTo } from '../../graphics/renderer/turn';
import { offer } from './stage';
import { BACKGROUND, channelsOf, COUNT, move, SPRITE_SIZE, spriteCanvas, things } from './things';
import { HEIGHT, WIDTH } from './things';

/** A vertex is its position, and four bytes. */
const WORDS = 3;
const floats = new Float32Array(COUNT * 4 * WORDS);
const words = new Uint32Array(floats.buffer);
const angles = new Float64Array(1);

/** Takes the parts of the two shaders that differ from scene to scene. */
function begin(
  canvas: HTMLCanvasElement,
  varyings: string[],
  vertex: string,
  fragment: string,
): WebGL2RenderingContext {
  const gl = canvas.getContext('webgl2', { alpha: false, depth: false })!;
  const declared = (way: string): string =>
    varyings.map((each) => each.replace('WAY', way)).join('');
  const program = gl.createProgram();
  const attach = (type: number, source: string): void => {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, `#version 300 es\nprecision highp float;${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  };
  attach(
    gl.VERTEX_SHADER,
    `layout(location = 0) in vec2 position; layout(location = 1) in vec4 bytes; ${declared('out')}
    void main() {
      gl_Position = vec4(position * vec2(2. / ${WIDTH}., -2. / ${HEIGHT}.) + vec2(-1, 1), 0, 1);
      vec2 corner = vec2((gl_VertexID + 1) >> 1 & 1, gl_VertexID >> 1 & 1);
      ${vertex}
    }`,
  );
  attach(
    gl.FRAGMENT_SHADER,
    `uniform sampler2D image; out vec4 result; ${declared('in')} void main() { ${fragment} }`,
  );
  gl.linkProgram(program);
  gl.useProgram(program);

  const indices = Uint16Array.from(
    { length: COUNT * 6 },
    (_, i) => Math.floor(i / 6) * 4 + [0, 1, 2, 0, 2, 3][i % 6],
  );
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, WORDS * 4, 0);
  gl.enableVertexAttribArray(1);
  gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, WORDS * 4, 8);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  const [red, green, blue] = channelsOf(BACKGROUND);
  gl.clearColor(red / 255, green / 255, blue / 255, 1);
  return gl;
}

function loop(gl: WebGL2RenderingContext, fill: () => void): void {
  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    move();
    fill();
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.bufferData(gl.ARRAY_BUFFER, floats, gl.STREAM_DRAW);
    gl.drawElements(gl.TRIANGLES, COUNT * 6, gl.UNSIGNED_SHORT, 0);
  });
}

function fillSprites(): void {
  for (let i = 0, at = 0; i < COUNT; i++, at += 4 * WORDS) {
    const { x, y, angle } = things[i];
    // It has the engine's table of sines, or it would be no limit.
    angles[0] = angle;
    turnTo(angles, 0);
    const cos = (turn.cos * SPRITE_SIZE) / 2;
    const sin = (turn.sin * SPRITE_SIZE) / 2;
    floats[at] = x - cos + sin;
    floats[at + 1] = y - sin - cos;
    floats[at + 3] = x + cos + sin;
    floats[at + 4] = y + sin - cos;
    floats[at + 6] = x + cos - sin;
    floats[at + 7] = y + sin + cos;
    floats[at + 9] = x - cos - sin;
    floats[at + 10] = y - sin + cos;
  }
}

function fillCircles(): void {
  for (let i = 0, at = 0; i < COUNT; i++, at += 4 * WORDS) {
    const { x, y, radius, rgb } = things[i];
    floats[at] = floats[at + 9] = x - radius;
    floats[at + 3] = floats[at + 6] = x + radius;
    floats[at + 1] = floats[at + 4] = y - radius;
    floats[at + 7] = floats[at + 10] = y + radius;
    words[at + 2] = words[at + 5] = words[at + 8] = words[at + 11] = rgb;
  }
}

offer({
  sprites(canvas) {
    const gl = begin(canvas, ['WAY vec2 uv;'], 'uv = corner;', 'result = texture(image, uv);');
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, spriteCanvas());
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
    loop(gl, fillSprites);
  },

  circles(canvas) {
    const gl = begin(
      canvas,
      ['WAY vec2 local;', 'flat WAY vec3 color;'],
      'local = corner * 2. - 1.; color = bytes.zyx;',
      'result = vec4(color, 1) * step(dot(local, local), 1.);',
    );
    loop(gl, fillCircles);
  },
});
