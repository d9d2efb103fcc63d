an.physics.collide('crate', 'crate');
an.physics.collide('crate', 'wall');
const game = an.layer('game');
const k = tune({ radius: [70, 20, 150], power: [420, 0, 900] });
const WOOD = darken(colors.orange, 0.6);

an.add(
  new Collider('wall', 'static', {
    chain: [0, -300, 480, -300, 480, 270, 0, 270],
  }),
);

class Crate extends GameObject {
  collider = this.add(new Collider('crate', 'dynamic', { box: [15, 15] }));
  heat = 0;

  update(dt: number): void {
    this.heat = Math.max(0, this.heat - dt);
    game.push(this.x, this.y, this.collider.getAngle());
    game.roundedRectangle(
      -7.5,
      -7.5,
      15,
      15,
      2,
      mix(WOOD, colors.yellow, this.heat),
    );
    game.pop();
  }
}
for (let i = 0; i < 140; i++) {
  an.add(
    new Crate({ x: 10 + (i % 28) * 17, y: 260 - Math.floor(i / 28) * 17 }),
  );
}

function blast(x: number, y: number): void {
  for (const crate of an.physics.queryCircle(x, y, k.radius, Crate)) {
    const way = normalize(crate.x - x, crate.y - y - 20);
    const impulse = k.power * crate.collider.getMass();
    crate.collider.applyImpulse(way.x * impulse, way.y * impulse);
    crate.heat = 1;
  }
  an.timer.during(0.4, (_, progress) => {
    game.circleLine(x, y, k.radius, colors.yellow, {
      lineWidth: 8 * (1 - progress),
    });
  });
}
an.timer.every(0.9, () => blast(an.random.float(80, 400), 240));

export function update(): void {
  if (an.input.pressed('mouse:1'))
    blast(an.input.pointer.x, an.input.pointer.y);
  game.text('Click to blast', 240, 12, colors.fgAlt, { align: 'center' });
}
