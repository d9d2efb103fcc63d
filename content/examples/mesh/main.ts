const k = tune({ wind: [12, 0, 30] });
const game = an.layer('game');
const cloth = an.layer('cloth', {
  hidden: true,
  width: 280,
  height: 160,
  filter: 'smooth',
});
const STRIPS = 40;

// Points come in pairs, top then bottom, and two triangles join each pair to the next.
const uvs = Array.from({ length: 2 * STRIPS + 2 }, (_, i) => ({
  x: Math.floor(i / 2) / STRIPS,
  y: i % 2,
}));
const triangles = Array.from({ length: 2 * STRIPS }, (_, i) => [
  i,
  i + 1,
  i + 2,
]).flat();

export function update(): void {
  cloth.rectangle(0, 0, 280, 160, colors.blue2);
  cloth.rectangleLine(8, 8, 264, 144, colors.fg, { lineWidth: 3 });
  cloth.image(emoji('skull', 110), 140, 80);

  const phase = (u: number): number => u * 9 - an.time * 5;
  const points = uvs.map(({ x, y }) => ({
    x: x * 280,
    y: y * 160 + k.wind * Math.sqrt(x) * Math.sin(phase(x)),
  }));
  const shades = uvs.map(({ x }) =>
    darken(colors.white, 0.85 + (k.wind / 80) * Math.cos(phase(x))),
  );
  game.mesh(
    new Mesh(points, { triangles, uvs, colors: shades, texture: cloth }),
    104,
    42,
  );
  game.capsule(100, 34, 100, 280, 4, colors.fgAlt);
  game.circle(100, 30, 8, colors.yellow);
}
