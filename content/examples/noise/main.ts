const game = an.layer('game');
const k = tune({
  octaves: [4, 1, 6, 1],
  width: [140, 30, 300],
  height: [70, 0, 120],
});
const RANGES = 6;

/** Each octave has bumps half as wide and half as high as the one before. */
function ridge(x: number, range: number): number {
  let total = 0;
  for (let octave = 0; octave < k.octaves; octave++) {
    const detail = 2 ** octave;
    total +=
      an.random.noise((x / k.width) * detail, range * 7.3 + 0.5) / detail;
  }
  return total * k.height;
}

export function update(): void {
  game.rectangle(0, 0, 480, 270, colors.orange);
  game.circle(350, 62, 34, colors.yellow);
  for (let range = 0; range < RANGES; range++) {
    const scroll = Math.round(an.time * 8 * (range + 1));
    const outline = [480, 400, 0, 400];
    for (let x = 0; x <= 480; x += 3) {
      outline.push(x, 95 + range * 30 + ridge(x + scroll, range));
    }
    const haze = mix(colors.red, colors.purple, range / RANGES);
    game.polygon(outline, darken(haze, 1 - range / 6.5));
  }
}
