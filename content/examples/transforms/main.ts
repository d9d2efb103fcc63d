const k = tune({ spread: [0.45, 0, 1.5], shrink: [0.76, 0.5, 0.8] });
const game = an.layer('game');
const DEPTH = 8;

function branch(depth: number, turn: number): void {
  const wind = 0.05 * Math.sin(an.time * 1.5 + depth * 0.6);
  game.push(0, -76, turn + wind, k.shrink);
  game.capsule(
    0,
    0,
    0,
    -76,
    6,
    mix(colors.orange, colors.green, depth / DEPTH),
  );
  if (depth < DEPTH) {
    branch(depth + 1, -k.spread);
    branch(depth + 1, k.spread);
  } else {
    game.circle(0, -76, 26, colors.yellow);
  }
  game.pop();
}

export function update(): void {
  game.push(240, 340);
  branch(1, 0);
  game.pop();
}
