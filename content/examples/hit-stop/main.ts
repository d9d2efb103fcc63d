const game = an.layer('game');
an.camera.attach(game);
const k = tune({ hitStop: [0.1, 0, 0.3], shake: true, squash: true });

class Block extends GameObject<{ tint: Color }> {
  scale = this.add(new Spring(1));
  timer = this.add(new Timer());
  flashing = false;

  hit(): void {
    if (k.squash) this.scale.pull(-0.4);
    // Timers wait out the hit-stop, so the flash lasts right through it.
    this.flashing = true;
    this.timer.after(0.05, () => (this.flashing = false));
  }

  update(): void {
    game.push(this.x, this.y, 0, this.scale.x, 1 / this.scale.x);
    const tint = this.flashing ? colors.white : this.props.tint;
    game.roundedRectangle(-30, -70, 60, 140, 8, tint);
    game.pop();
  }
}

const left = an.add(new Block({ x: 70, y: 135, tint: colors.blue }));
const right = an.add(new Block({ x: 410, y: 135, tint: colors.red }));
let way = 1;
let speed = 100;

an.add(new GameObject({ x: 240, y: 135 })).action((ball, dt) => {
  speed += 1100 * dt;
  ball.x += way * speed * dt;
  if ((ball.x - 240) * way > 135) {
    (way > 0 ? right : left).hit();
    an.hitStop(k.hitStop);
    if (k.shake) an.camera.shake.random(5, 0.25);
    [way, speed] = [-way, 100];
  }
  const tail = ball.x - (way * speed) / 16;
  game.capsule(ball.x, ball.y, tail, ball.y, 12, darken(colors.yellow, 0.35));
  game.circle(ball.x, ball.y, 14, colors.yellow);
});
