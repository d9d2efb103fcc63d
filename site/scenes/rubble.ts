// A lost train wanders through the number, which keeps putting itself back together.
const game = an.layer('game');
const FOUR = ['#..#.', '#..#.', '#..#.', '#####', '...#.', '...#.', '...#.'];
const ZERO = ['.###.', '#...#', '#...#', '#...#', '#...#', '#...#', '.###.'];
const TRAIN = [colors.yellow, colors.orange, colors.red, colors.purple, colors.blue, colors.green];
const CELL = 20;

an.physics.setGravity(0, 0);
an.physics.collide('train', 'brick');
an.physics.collide('brick', 'brick');

function drawBlock(at: Vec2, turn: number, size: number, fill: Color): void {
  game.push(at.x, at.y, turn);
  game.roundedRectangle(-size / 2, -size / 2, size, size, 3, fill);
  game.pop();
}

class Brick extends GameObject {
  home = { x: this.x, y: this.y };
  collider = this.add(new Collider('brick', 'dynamic', { circle: 7 }));

  update(dt: number): void {
    const { x, y } = this.collider.getVelocity();
    const away = { x: this.x - this.home.x, y: this.y - this.home.y };
    this.collider.setVelocity(x - (9 * away.x + 3 * x) * dt, y - (9 * away.y + 3 * y) * dt);
    drawBlock(this, (away.x + away.y) / 25, CELL - 2, colors.fg);
  }
}

const routeAt = (time: number): Vec2 => ({
  x: 240 - 210 * Math.cos(time * 0.55),
  y: 135 + 105 * Math.sin(time * 0.9),
});

class Carriage extends GameObject<{ lag: number; fill: Color }> {
  collider = this.add(new Collider('train', 'kinematic', { circle: 8 }));

  update(): void {
    const goal = routeAt(an.time - this.props.lag);
    this.collider.setVelocity((goal.x - this.x) * 20, (goal.y - this.y) * 20);
    drawBlock(this, angleToPoint(this.x, this.y, goal.x, goal.y), 14, this.props.fill);
  }
}

[FOUR, ZERO, FOUR].forEach((rows, digit) =>
  rows.forEach((row, down) =>
    [...row].forEach((cell, across) => {
      if (cell === '#')
        an.add(new Brick({ x: 80 + (digit * 6 + across) * CELL, y: 75 + down * CELL }));
    }),
  ),
);
TRAIN.forEach((fill, place) => {
  const lag = place * 0.16;
  an.add(new Carriage({ ...routeAt(-lag), lag, fill }));
});
