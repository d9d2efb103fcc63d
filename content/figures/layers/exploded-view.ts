import { ink } from '../kit';
import { paint } from './look';

export interface Sheet {
  layer: Layer;
  /** Pixels that it is shifted to the right and down. */
  shift?: number;
  /** The layer that it is derived from. */
  source?: Layer;
}

/** A sheet's corners, as fractions of its width and height. */
const CORNERS = [0, 0, 1, 0, 1, 1, 0, 1];
const SPACING = 51;
const NAME_X = 376;

/** Shrinks a layer smoothly, and lays it on the chequers that stand for nothing drawn. */
const onGlass = an.shader(
  `uniform float u_glass;
  out vec4 color;
  void main() {
    vec2 across = dFdx(v_uv) / 4.0, down = dFdy(v_uv) / 4.0;
    color = 0.25 * (
      texture(u_texture, v_uv + across + down) + texture(u_texture, v_uv + across - down) +
      texture(u_texture, v_uv - across + down) + texture(u_texture, v_uv - across - down));
    vec2 square = floor(v_uv * vec2(16.0, 9.0));
    float shade = 0.99 - 0.08 * mod(square.x + square.y, 2.0);
    color += vec4(vec3(shade), 1.0) * u_glass * (1.0 - color.a);
  }`,
  { premultiplied: true },
);

/** Shows layers, bottom first: as one flat picture when `apart` is 0, and as a tilted stack at 1. */
export function explode(stage: Layer, sheets: Sheet[], apart: number): void {
  // The stack tips over first, and its sheets rise once it is mostly down.
  const tilt = ease.sineInOut(apart / 0.6);
  const lift = ease.sineInOut((apart - 0.3) / 0.7);
  const heightOf = (index: number): number =>
    135 + ((sheets.length - 1) / 2 - index) * SPACING * lift;

  sheets.forEach(({ layer, shift = 0, source }, index) => {
    const corners = cornersOf(heightOf(index), shift, tilt);
    stage.setShader(onGlass.set({ u_glass: lift * lift }));
    stage.mesh(new Mesh(corners, { texture: layer, uvs: CORNERS }));
    stage.setShader();
    stage.polygonLine(corners, withAlpha(paint.slate, 255 * lift));

    const shown = 255 * clamp(lift * 2 - 1, 0, 1);
    const y = Math.round(heightOf(index));
    const shade = withAlpha(source ? ink.accent : colors.fg, shown);
    stage.text(layer.name, NAME_X, y - 9, shade, { scale: 2 });
    if (source) {
      const from = sheets.findIndex((sheet) => sheet.layer === source);
      derivation(stage, Math.round(heightOf(from)), y, shade);
    }
  });
}

function cornersOf(middleY: number, shift: number, tilt: number): Vec2[] {
  const half = [
    { x: -240, y: -135 },
    { x: 240, y: -135 },
  ];
  return [...half, ...half.map(({ x, y }) => ({ x: -x, y: -y }))].map(({ x, y }) => ({
    x: lerp(tilt, 240 + x + shift, 186 + (x + shift) * 0.6 - y * 0.24),
    y: middleY + (y + shift) * lerp(tilt, 1, 0.205),
  }));
}

/** An arrow round the right of the names, from the source's down to the derived layer's. */
function derivation(stage: Layer, from: number, to: number, shade: Color): void {
  stage.polyline([424, from, 468, from, 468, to, 446, to], 2, shade);
  stage.triangle(446, to - 4, 446, to + 4, 439, to, shade);
}
