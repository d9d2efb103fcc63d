an.physics.tag('block');
const game = an.layer('game');
const k = tune({ rays: [120, 8, 360, 1], reach: [220, 40, 500] });

class Block extends GameObject {
  collider = this.add(new Collider('block', 'kinematic', { box: [40, 20] }));
  lit = false;

  update(): void {
    game.push(this.x, this.y, this.collider.getAngle());
    game.rectangle(-20, -10, 40, 20, darken(colors.blue, this.lit ? 1 : 0.3));
    game.pop();
    this.lit = false;
  }
}

for (let i = 0; i < 12; i++) {
  const x = 45 + (i % 6) * 78;
  const y = (i < 6 ? 50 : 220) + an.random.float(-25, 25);
  an.add(new Block({ x, y })).collider.setAngularVelocity(
    an.random.float(-1, 1),
  );
}

export function update(): void {
  const drifting = { x: 240 + 160 * Math.sin(an.time), y: 135 };
  const { x, y } = an.input.down('mouse:1') ? an.input.pointer : drifting;
  for (let i = 0; i < k.rays; i++) {
    const ray = rotate(k.reach, 0, (i / k.rays) * 2 * Math.PI);
    const far = { x: x + ray.x, y: y + ray.y };
    const hit = an.physics.raycast(x, y, far.x, far.y, Block);
    const end = hit ?? far;
    game.line(x, y, end.x, end.y, 1, withAlpha(colors.yellow, 60));
    if (!hit) continue;
    hit.object.lit = true;
    game.circle(hit.x, hit.y, 2, colors.yellow);
  }
  game.circle(x, y, 5, colors.white);
  game.text('Hold to move the lamp', 6, 258, colors.fgAlt);
}
