an.physics.hit('ball', 'peg');
const game = an.layer('game');

class Peg extends GameObject {
  collider = this.add(new Collider('peg', 'static', { circle: 5 }));
  swell = this.add(new Spring(0));

  update(): void {
    const heat = clamp(Math.abs(this.swell.x) * 3, 0, 1);
    const color = mix(colors.blue2, colors.yellow, heat);
    game.circle(this.x, this.y, 5 * (1 + this.swell.x), color);
  }
}

class Ball extends GameObject {
  collider = this.add(
    new Collider('ball', 'dynamic', { circle: 4 }, { restitution: 0.6 }),
  );

  update(): void {
    game.circle(this.x, this.y, 4, colors.fg);
    if (this.y > an.height + 10) this.kill();
  }
}

for (let row = 0; row < 7; row++) {
  for (let x = 15 + (row % 2) * 18; x < an.width; x += 36) {
    an.add(new Peg({ x, y: 50 + row * 32 }));
  }
}
an.timer.every(0.05, () => {
  an.add(new Ball({ x: an.random.float(20, 460), y: -10 }));
});

export function update(): void {
  for (const { b: peg, approachSpeed } of an.physics.hits(Ball, Peg)) {
    peg.swell.pull(approachSpeed / 400);
  }
}
