const game = an.layer('game');
const k = tune({ spacing: [14, 8, 40] });

const left: Circle = { x: 122, y: 145, radius: 104 };
const right: Circle = { x: 358, y: 145, radius: 104 };
let even: Vec2[] = [];
let clumped: Vec2[] = [];

function scatter(): void {
  even = geometry.poissonDisc(left, k.spacing);
  clumped = even.map(() => {
    const reach = right.radius * Math.sqrt(an.random.float());
    const { x, y } = rotate(reach, 0, an.random.angle());
    return { x: right.x + x, y: right.y + y };
  });
}

function showForest(label: string, island: Circle, trees: Vec2[]): void {
  game.text(label, island.x, 12, colors.fg, { align: 'center' });
  game.circle(
    island.x,
    island.y,
    island.radius + 8,
    darken(colors.green, 0.25),
  );
  for (const { x, y } of trees) {
    game.triangle(x, y - 7, x + 4, y + 3, x - 4, y + 3, colors.green);
  }
}

scatter();
an.timer.every(2, scatter);
an.timer.watch(k, 'spacing', scatter);

export function update(): void {
  showForest('POISSON DISC', left, even);
  showForest('PURELY RANDOM', right, clumped);
}
