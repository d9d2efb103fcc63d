const game = an.layer('game');

class Target extends GameObject {
  update(): void {
    game.circleLine(this.x, this.y, 9, colors.red, { lineWidth: 2 });
    game.circle(this.x, this.y, 3, colors.red);
  }
}

class Missile extends GameObject {
  heading = an.random.angle();
  target = this.pickTarget();

  pickTarget(): Target {
    const living = an.all(Target).filter((target) => !target.dead);
    const target = an.random.choice(living) ?? addTarget();
    this.link(target, () => (this.target = this.pickTarget()));
    return target;
  }

  update(dt: number): void {
    const { x, y } = this.target;
    const aim = angleToPoint(this.x, this.y, x, y);
    this.heading = lerpAngleDt(0.9, 0.3, dt, this.heading, aim);
    this.x += Math.cos(this.heading) * 70 * dt;
    this.y += Math.sin(this.heading) * 70 * dt;
    game.line(this.x, this.y, x, y, 1, withAlpha(colors.blue, 50));
    game.push(this.x, this.y, this.heading);
    game.triangle(8, 0, -5, -5, -5, 5, colors.blue);
    game.pop();
    if (distance(this.x, this.y, x, y) < 12) {
      addTarget();
      this.target.kill();
    }
  }
}

function addTarget(): Target {
  const place = { x: an.random.float(20, 460), y: an.random.float(20, 250) };
  return an.add(new Target(place));
}

for (let i = 0; i < 9; i++) addTarget();
for (let i = 0; i < 12; i++) an.add(new Missile({ x: 20 + i * 40, y: 260 }));
