an.physics.collide('ball', 'knot');
const game = an.layer('game');
const k = tune({ hertz: [13, 4, 20], dampingRatio: [0.3, 0, 1] });
const COLUMNS = 25;

const knots: Collider[] = [];
for (let i = 0; i < COLUMNS * 4; i++) {
  const column = i % COLUMNS;
  const knot = an.add(
    new GameObject({
      x: 24 + column * 18,
      y: 90 + Math.floor(i / COLUMNS) * 18,
    }),
  );
  const type = column === 0 || column === COLUMNS - 1 ? 'static' : 'dynamic';
  knots.push(
    knot.add(new Collider('knot', type, { circle: 3 }, { density: 8 })),
  );
  if (column > 0) knot.add(new DistanceJoint(knots[i - 1], knots[i]));
  if (i >= COLUMNS) knot.add(new DistanceJoint(knots[i - COLUMNS], knots[i]));
  // Diagonals keep the squares from folding flat.
  if (i >= COLUMNS && column > 0)
    knot.add(new DistanceJoint(knots[i - COLUMNS - 1], knots[i]));
}

class Ball extends GameObject {
  collider = this.add(new Collider('ball', 'dynamic', { circle: 18 }));

  update(): void {
    game.circle(this.x, this.y, 18, colors.yellow);
  }
}
an.timer.every(1.1, () => {
  const ball = an.add(new Ball({ x: an.random.float(80, 400), y: -20 }));
  an.timer.after(2.5, () => ball.kill());
});

export function update(): void {
  for (const joint of an.all(DistanceJoint)) {
    joint.setSpring(k.hertz, k.dampingRatio);
    const [a, b] = joint.getAnchors();
    const strain = clamp(
      (joint.getCurrentLength() - joint.getLength()) / 6,
      0,
      1,
    );
    game.line(a.x, a.y, b.x, b.y, 2, mix(colors.blue, colors.red, strain));
  }
}
