an.physics.setGravity(0, 0);
an.physics.collide('boid', 'wall');
const game = an.layer('game');
const k = tune({
  separate: [2.5, 0, 5],
  align: [1.2, 0, 5],
  cohesion: [0.4, 0, 5],
});
const SPEED = 110;

an.add(
  new Collider('wall', 'static', { chain: [0, 0, 480, 0, 480, 270, 0, 270] }),
);
const rock = an.add(new GameObject({ x: 240, y: 135 }));
rock.add(new Collider('wall', 'static', { circle: 28 }));
rock.action(({ x, y }) => game.circle(x, y, 28, darken(colors.blue2, 0.4)));

class Boid extends GameObject {
  collider = this.add(new Collider('boid', 'dynamic', { circle: 2 }));

  update(): void {
    const { steering } = this.collider;
    steering.apply(
      steering.separate(14, Boid, SPEED, { weight: k.separate }),
      steering.align(28, Boid, SPEED, { weight: k.align }),
      steering.cohesion(28, Boid, SPEED, { weight: k.cohesion }),
      steering.wallAvoidance('wall', SPEED, { lookAhead: 50 }),
    );
    const velocity = this.collider.getVelocity();
    const heading = angle(velocity.x, velocity.y);
    game.push(this.x, this.y, heading);
    const color = mix(colors.blue, colors.yellow, (1 + Math.sin(heading)) / 2);
    game.triangle(5, 0, -4, 3, -4, -3, color);
    game.pop();
  }
}

for (let i = 0; i < 200; i++) {
  const boid = an.add(
    new Boid({ x: an.random.float(10, 470), y: an.random.float(10, 260) }),
  );
  const velocity = rotate(SPEED, 0, an.random.angle());
  boid.collider.setVelocity(velocity.x, velocity.y);
}
