an.physics.collide('crate', 'crate');
an.physics.collide('crate', 'wall');
const game = an.layer('game');

an.add(
  new Collider('wall', 'static', { chain: [0, 0, 480, 0, 480, 270, 0, 270] }),
);

class Crate extends GameObject {
  collider = this.add(new Collider('crate', 'dynamic', { box: [32, 32] }));
  color = an.random.choice([colors.blue, colors.blue2, colors.purple]);

  update(): void {
    game.push(this.x, this.y, this.collider.getAngle());
    game.roundedRectangle(-16, -16, 32, 32, 3, this.color);
    game.pop();
  }
}
for (let row = 0; row < 6; row++) {
  for (let i = row; i < 6; i++)
    an.add(new Crate({ x: 220 + i * 36 - row * 18, y: 253 - row * 33 }));
}

// Until the reader takes over, a ghost swings a crate about.
const toy = an.add(new Crate({ x: 90, y: 100 }));
let hand = an.add(new MouseJoint(toy.collider, { grab: { x: 78, y: 88 } }));
let playing = false;

export function update(): void {
  const { x, y } = an.input.pointer;
  if (an.input.pressed('mouse:1')) {
    playing = true;
    hand.kill();
    const [crate] = an.physics.queryPoint(x, y, Crate);
    if (crate)
      hand = an.add(new MouseJoint(crate.collider, { grab: { x, y } }));
  }
  if (playing && !an.input.down('mouse:1')) hand.kill();
  game.text('Drag a crate', 240, 12, colors.fgAlt, { align: 'center' });
  if (hand.dead) return;

  if (playing) hand.setTarget(x, y);
  else hand.setTarget(110 + 70 * Math.sin(an.time * 4), 80);
  const [held, target] = hand.getAnchors();
  an.layer('hand').capsule(
    held.x,
    held.y,
    target.x,
    target.y,
    2,
    colors.yellow,
  );
}
