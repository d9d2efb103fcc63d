const game = an.layer('game');
const FLOOR = 240;
const REACH = 32;
const squash = an.add(new Spring(1));
let basket = an.width / 2;
let streak = 0;

class Coin extends GameObject {
  update(dt: number): void {
    this.y += 110 * dt;
    game.circle(this.x, this.y, 6, colors.yellow);
    if (this.y < FLOOR) return;
    const caught = Math.abs(this.x - basket) < REACH;
    streak = caught ? streak + 1 : 0;
    if (caught) squash.pull(0.3);
    this.kill();
  }
}

an.timer.every(0.7, () => {
  an.add(new Coin({ x: an.random.float(40, an.width - 40), y: -6 }));
});

export function update(dt: number): void {
  // Until someone plays, the basket goes after the lowest coin.
  const { hasPointer, pointer } = an.input;
  const goal = hasPointer ? pointer.x : (an.all(Coin)[0]?.x ?? basket);
  basket += (goal - basket) * 12 * dt;

  const reach = REACH * squash.x;
  game.roundedRectangle(basket - reach, FLOOR, 2 * reach, 10, 4, colors.blue);
  game.text(`STREAK ${streak}`, 10, 8, colors.fg);
}
