// A script cannot read pixels back, so the reading is done, and written out, by a shader.

/** The ten digits, in cells of 4 by 9 pixels. */
const digits = an.layer('digits', { width: 40, height: 9 });
/** Three numbers of three digits, with a space between. */
const CELLS = 11;
const SCALE = 4;

const reading = an.shader(`
  uniform sampler2D u_picture, u_digits;
  uniform vec2 u_probe;
  out vec4 color;
  void main() {
    ivec3 bytes = ivec3(texelFetch(u_picture, ivec2(u_probe), 0).rgb * 255.0 + 0.5);
    ivec2 pixel = ivec2(v_position);
    int cell = pixel.x / 4, place = cell % 4;
    int digit = bytes[cell / 4] / (place == 0 ? 100 : place == 1 ? 10 : 1) % 10;
    float ink = texelFetch(u_digits, ivec2(digit * 4 + pixel.x % 4, pixel.y), 0).a;
    color = vec4(v_color.rgb, place == 3 ? 0.0 : ink);
  }`);

/** Writes out the red, green and blue of one pixel of a picture that is centred on `middle`. */
export function eyedropper(layer: Layer, picture: Layer, probe: Vec2, middle: Vec2): void {
  for (let digit = 0; digit < 10; digit++) digits.text(digit, digit * 4, 0, colors.white);
  digits.render();

  layer.push(middle.x - picture.width / 2, middle.y - picture.height / 2);
  const top = picture.height - 50;
  layer.circleLine(probe.x, probe.y, 7, colors.bg, { lineWidth: 2 });
  layer.rectangle(probe.x - 1, probe.y + 6, 2, top - probe.y, colors.bg);
  layer.roundedRectangle(12, top, picture.width - 24, 40, 4, colors.bg);

  layer.push((picture.width - (CELLS * 4 - 1) * SCALE) / 2, top + 2, 0, SCALE);
  layer.setShader(reading.set({ u_picture: picture, u_digits: digits, u_probe: probe }));
  layer.rectangle(0, 0, CELLS * 4, 9, colors.white);
  layer.setShader();
  layer.pop();
  layer.pop();
}
