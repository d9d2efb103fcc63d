export const WIDTH = 232;
export const HEIGHT = 115;

const HORIZON = 80;
const SUN = { x: 132, y: 50, radius: 24 };
const DUSK = color('#1d1533');
const SKY = [DUSK, color('#5b2a63'), colors.red, colors.orange, colors.yellow];
const weather = new Random(7);

/** The colour of one pixel of a sunset over a lake, worked out with no help from the GPU. */
export function sunset(x: number, y: number): Color {
  if (y < HORIZON) return landscape(x, y);
  const ripple = weather.noise(x / 14, y * 0.9);
  const mirrored = landscape(x + ripple * 9, HORIZON - (y - HORIZON) * 1.5);
  return mix(mirrored, DUSK, 0.3 + ripple * 0.4);
}

function landscape(x: number, y: number): Color {
  const valley = Math.min(1, Math.abs(x - SUN.x) / 80);
  if (y > HORIZON - 2 - valley * (14 + 16 * rough(x / 26, 3.5))) return darken(DUSK, 0.7);
  if (y > HORIZON - 7 - valley * (28 + 26 * rough(x / 34, 8.5))) return lighten(DUSK, 1.6);
  const fromSun = distance(x, y, SUN.x, SUN.y);
  const cloud = rough(x / 38, y / 7);
  if (fromSun < SUN.radius && cloud < 0.22) return mix(colors.white, colors.yellow, y / HORIZON);
  return skyAt(0.2 + (0.6 * y) / HORIZON - 0.7 * cloud + 0.35 * (1 - fromSun / 70));
}

function skyAt(light: number): Color {
  const place = clamp(light, 0, 0.999) * (SKY.length - 1);
  const stop = Math.floor(place);
  return mix(SKY[stop], SKY[stop + 1], place - stop);
}

/** Noise with a second, finer layer on top. */
function rough(x: number, y: number): number {
  return weather.noise(x, y) + weather.noise(x * 3.1, y * 3.1) * 0.35;
}

/** How bright a colour looks, from 0 to 255. */
export function brightness(of: Color): number {
  const { r, g, b } = toRgba(of);
  return 0.3 * r + 0.59 * g + 0.11 * b;
}
