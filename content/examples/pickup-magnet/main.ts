an.physics.setGravity(0, 0);
an.physics.collide('player', 'wall');
an.physics.sense('magnet', 'coin');
an.physics.sense('player', 'coin');
const game = an.layer('game');
const RANGE = 56;

an.add(
  new Collider('wall', 'static', { chain: [0, 0, 480, 0, 480, 270, 0, 270] }),
);

class Coin extends GameObject {
  collider = this.add(new Collider('coin', 'dynamic', { circle: 3 }));

  update(): void {
    game.circle(this.x, this.y, 3, colors.yellow);
  }
}

function scatter(): void {
  an.add(new Coin({ x: an.random.float(8, 472), y: an.random.float(8, 262) }));
}
for (let i = 0; i < 160; i++) scatter();

const player = an.add(new GameObject({ x: 60, y: 60 }));
const body = player.add(
  new Collider(
    'player',
    'dynamic',
    { circle: 10 },
    { restitution: 1, friction: 0 },
  ),
);
body.addShape('magnet', { circle: RANGE }, { sensor: true });
body.setVelocity(110, 80);

export function update(): void {
  for (const { b: coin } of an.physics.overlaps('magnet', Coin)) {
    const way = normalize(player.x - coin.x, player.y - coin.y);
    coin.collider.setVelocity(way.x * 150, way.y * 150);
    game.line(
      coin.x,
      coin.y,
      player.x,
      player.y,
      1,
      darken(colors.yellow, 0.4),
    );
  }
  for (const { b: coin } of an.physics.sensorBegin('player', Coin)) {
    coin.kill();
    scatter();
  }
  game.circleLine(player.x, player.y, RANGE, darken(colors.blue, 0.5));
  game.circle(player.x, player.y, 10, colors.blue);
}
