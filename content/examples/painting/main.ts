const paper = an.layer('paper', { persistent: true, filter: 'smooth' });
const game = an.layer('game');
tune({ clear: () => paper.clear() });

function penAt(time: number): Vec2 {
  const big = direction(time * 7);
  const small = direction(time * -18.2);
  return {
    x: 240 + big.x * 150 + small.x * 70,
    y: 128 + big.y * 66 + small.y * 46,
  };
}

export function update(dt: number): void {
  const ink = hsl(an.time * 50, 0.6, 0.6);
  const from = penAt(an.time - dt);
  const to = penAt(an.time);
  paper.capsule(from.x, from.y, to.x, to.y, 1, ink);
  game.circle(to.x, to.y, 4, colors.white);

  const { pointer, pointerDelta } = an.input;
  if (an.input.down('mouse:1') && !an.input.pressed('mouse:1')) {
    const { x, y } = pointer;
    paper.capsule(x - pointerDelta.x, y - pointerDelta.y, x, y, 4, colors.fg);
  }
  game.text('Drag to draw', 240, 254, colors.fgAlt, { align: 'center' });
}

an.timer.every(12, () => paper.clear());
