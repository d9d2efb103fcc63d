// The bright look of the test scene: a pale ground, black outlines and grey shadows.

export const paint = {
  ground: rgba(231, 232, 233),
  blue: rgba(85, 172, 238),
  green: rgba(122, 179, 87),
  yellow: rgba(255, 204, 77),
  slate: rgba(102, 117, 127),
};

/** How far the shadow lies to the right and down, in pixels. */
export const DROP = 4;

export const shadowShader = shaders.shadow(rgba(128, 128, 128, 128));

/** Solid black wherever the source has half a pixel's worth of paint within `reach` pixels. */
export function outlineWithin(reach: number): Shader {
  // Without a GPU a loop in the shader is slow, so each read gets a line of its own.
  const reads: string[] = [];
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      reads.push(`found += texture(u_texture, v_uv + vec2(${x}, ${y}) * pixel).a;`);
    }
  }
  return an.shader(
    `out vec4 color;
    void main() {
      vec2 pixel = 1.0 / u_resolution;
      float found = 0.0;
      ${reads.join('\n')}
      color = vec4(0.0, 0.0, 0.0, found > 0.5 ? 1.0 : 0.0);
    }`,
    { premultiplied: true },
  );
}

/** Reads a square of 5 by 5 pixels. */
export const outlineShader = outlineWithin(2);
