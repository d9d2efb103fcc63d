const WIDTH = 120;
const HEIGHT = 68;
const k = tune({ cooling: [0.03, 0.02, 0.1] });
const game = an.layer('game');
const heat = new Float32Array(WIDTH * HEIGHT);
const STOPS = [
  colors.bg,
  darken(colors.purple, 0.4),
  colors.red,
  colors.yellow,
  colors.white,
];
const PALETTE = Array.from({ length: 64 }, (_, i) =>
  mix(STOPS[i >> 4], STOPS[(i >> 4) + 1], (i % 16) / 16),
);

const colorAt = (x: number, y: number): Color =>
  PALETTE[Math.floor(heat[y * WIDTH + x] * 63)];
const fire = an.imageFromPixels(WIDTH, HEIGHT, colorAt);

an.timer.every(1 / 30, () => {
  for (let x = 0; x < WIDTH; x++) {
    const fuel = 0.75 + an.random.noise(x / 9, an.time * 2);
    heat[WIDTH * (HEIGHT - 1) + x] = clamp(fuel, 0, 1);
  }
  for (let at = 0; at < WIDTH * (HEIGHT - 1); at++) {
    const below = Math.min(at + WIDTH + an.random.int(-1, 1), heat.length - 1);
    heat[at] = Math.max(0, heat[below] - an.random.float(k.cooling));
  }
  fire.setPixels(colorAt);
});

export function update(): void {
  game.image(fire, 240, 135, { scale: 4 });
}
