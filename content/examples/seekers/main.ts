an.physics.setGravity(0, 0);
an.physics.tag('seeker');
const game = an.layer('game');
const k = tune({
  speed: [80, 10, 200],
  wander: [0.6, 0, 3],
  separate: [2, 0, 6],
});
const prey = { x: 240, y: 135 };

class Seeker extends GameObject {
  collider = this.add(new Collider('seeker', 'dynamic', { box: [14, 6] }));

  update(): void {
    const { steering } = this.collider;
    steering.apply(
      steering.seek(prey.x, prey.y, k.speed),
      steering.wander(k.speed, { weight: k.wander }),
      steering.separate(22, Seeker, k.speed, { weight: k.separate }),
    );
    const velocity = this.collider.getVelocity();
    this.collider.setAngle(angle(velocity.x, velocity.y));

    game.push(this.x, this.y, this.collider.getAngle());
    game.roundedRectangle(-7, -3, 14, 6, 3, colors.red);
    game.pop();
  }
}
for (let i = 0; i < 60; i++) {
  const { x, y } = rotate(an.random.float(150, 330), 0, an.random.angle());
  an.add(new Seeker({ x: 240 + x, y: 135 + y }));
}

export function update(): void {
  const roaming = {
    x: 240 + 190 * Math.sin(an.time * 0.8),
    y: 135 + 90 * Math.sin(an.time * 1.3),
  };
  Object.assign(prey, an.input.down('mouse:1') ? an.input.pointer : roaming);
  game.circle(prey.x, prey.y, 6, colors.yellow);
  game.text('Hold to lead them', 6, 258, colors.fgAlt);
}
