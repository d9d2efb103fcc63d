const k = tune({ ripple: [3, 0, 10] });
const water = an
  .shader('water.frag')
  .set({ u_level: 160, u_deep: colors.blue2 });
const game = an.layer('game');
const SHORE: EmojiName[] = [
  'pine',
  'tree',
  'mushroom',
  'pine',
  'frog',
  'pine',
  'rock',
  'tree',
];

export function update(): void {
  game.rectangleGradientV(0, 0, 480, 160, color('#14122b'), color('#5a3d6b'));
  game.image(emoji('moon', 44), 390, 70);
  game.image(
    emoji('ufo', 44),
    loop(an.time * 50, 560) - 40,
    70 + 8 * Math.sin(an.time * 3),
  );
  SHORE.forEach((name, i) => {
    const size = name === 'pine' || name === 'tree' ? 68 : 32;
    game.image(emoji(name, size), 34 + i * 59, 164 - size / 2);
  });
}

export function draw(): void {
  game.render();
  game.applyShader(water.set({ u_ripple: k.ripple }));
  game.draw();
}
