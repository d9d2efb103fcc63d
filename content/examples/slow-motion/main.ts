const game = an.layer('game');
const k = tune({ amount: [0.15, 0, 1], duration: [1, 0.1, 3] });

class Player extends GameObject {
  age = 0;

  update(dt: number): void {
    this.age += dt;
    this.x = 240 + Math.cos(this.age * 0.9) * 170;
    this.y = 135 + Math.sin(this.age * 1.8) * 80;
    game.circleLine(this.x, this.y, 22, withAlpha(colors.blue, 90));
    game.circle(this.x, this.y, 7, colors.blue);
  }
}

class Bullet extends GameObject<{ way: Vec2 }> {
  update(dt: number): void {
    const { way } = this.props;
    const x = (this.x += way.x * 150 * dt);
    const y = (this.y += way.y * 150 * dt);
    const tail = 14 * an.timeScale;
    const tint = mix(colors.fg, colors.red, an.timeScale);
    game.capsule(x, y, x - way.x * tail, y - way.y * tail, 3, tint);
    if (distance(x, y, 240, 135) > 300) this.kill();
    if (an.timeScale === 1 && distance(x, y, player.x, player.y) < 22) {
      an.slow(k.amount, k.duration, { except: Player });
    }
  }
}

const player = an.add(new Player());
let aim = 0;
an.timer.every(0.025, () => {
  aim += 2.4;
  an.add(new Bullet({ x: 240, y: 135, way: direction(aim) }));
});

export function update(): void {
  game.text('TIME SCALE', 8, 6, colors.fgAlt);
  game.rectangle(8, 20, 100 * an.timeScale, 4, colors.yellow);
}
