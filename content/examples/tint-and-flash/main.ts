const game = an.layer('game');
const fish = emoji('fish', 72);

export function update(): void {
  const wave = Math.sin(an.time * 3);
  const hit = an.time % 0.8 < 0.15;
  const looks: Record<string, SpriteOptions> = {
    plain: {},
    rotation: { rotation: an.time },
    mirrored: { scaleX: -1 },
    squashed: { scaleX: 1 + wave / 4, scaleY: 1 - wave / 4 },
    tint: { tint: colors.green },
    faded: { tint: withAlpha(colors.white, 128 + 100 * wave) },
    flash: { flash: hit },
    'half a red flash': { flash: withAlpha(colors.red, 128) },
  };
  Object.entries(looks).forEach(([name, options], i) => {
    const x = 72 + (i % 4) * 112;
    const y = i < 4 ? 64 : 184;
    game.image(fish, x, y, options);
    game.text(name, x, y + 46, colors.fgAlt, { align: 'center' });
  });
}
