const k = tune({ outline: [2, 1, 4], shadow: [5, 0, 12] });
const game = an.layer('game');
const outline = an.layer('outline');
const shadow = an.layer('shadow');
const CAST: EmojiName[] = [
  'grin',
  'frog',
  'apple',
  'rocket',
  'gem',
  'mushroom',
  'bee',
  'crown',
];

an.configure({ background: color('#e7e8e9') });

export function update(): void {
  CAST.forEach((name, i) => {
    const turn = an.time * 0.5 + (i / CAST.length) * 2 * Math.PI;
    const at = direction(turn);
    game.image(emoji(name, 48), 240 + at.x * 185, 133 + at.y * 92, {
      rotation: Math.sin(turn * 4) / 3,
    });
  });
  game.text('Drawn once', 240, 114, colors.white, {
    align: 'center',
    scale: 4,
  });
}

export function draw(): void {
  game.render();
  outline.drawFrom(game, shaders.outline({ width: k.outline }));
  shadow.drawFrom(outline, shaders.shadow(rgba(0, 0, 0, 70)));

  shadow.draw(k.shadow, k.shadow);
  outline.draw();
  game.draw();
}
