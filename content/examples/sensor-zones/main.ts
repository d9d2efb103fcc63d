an.physics.setGravity(0, 0);
an.physics.sense('zone', 'mote');
const game = an.layer('game');

class Zone extends GameObject<{ color: Color }> {
  collider = this.add(new Collider('zone', 'static', { circle: 44 }));

  update(): void {
    const { color } = this.props;
    const inside = this.collider.getOverlaps(Mote).length;
    game.circle(this.x, this.y, 44, withAlpha(color, 16 + inside * 4));
    game.circleLine(this.x, this.y, 44, color);
    game.text(inside, this.x, this.y - 58, color, { align: 'center' });
  }
}

class Mote extends GameObject {
  collider = this.add(new Collider('mote', 'kinematic', { circle: 3 }));
  size = this.add(new Spring(3));
  color = colors.grey;

  update(): void {
    this.x = loop(this.x, an.width);
    game.circle(this.x, this.y, this.size.x, this.color);
  }
}

an.add(new Zone({ x: 100, y: 90, color: colors.red }));
an.add(new Zone({ x: 240, y: 190, color: colors.yellow }));
an.add(new Zone({ x: 380, y: 110, color: colors.blue }));
for (let y = 5; y < an.height; y += 2) {
  const mote = an.add(new Mote({ x: an.random.float(0, an.width), y }));
  mote.collider.setVelocity(an.random.float(40, 110), 0);
}

export function update(): void {
  for (const { a: zone, b: mote } of an.physics.sensorBegin(Zone, Mote)) {
    mote.color = zone.props.color;
    mote.size.pull(3);
  }
}
