const game = an.layer('game');
const k = tune({ pull: [0.6, 0.1, 0.9] });

const FREQUENCIES = [1, 2, 3, 5, 8];
const BOUNCES = [0, 0.7, 0.95];
const TINTS = [colors.blue, colors.green, colors.orange];

class Jelly extends GameObject<{ tuning: SpringTuning; tint: Color }> {
  width = this.add(new Spring(1, this.props.tuning));

  update(): void {
    // What it gains in width it loses in height, and so it seems to squash.
    game.push(this.x, this.y, 0, this.width.x, 2 - this.width.x);
    game.roundedRectangle(-20, -40, 40, 40, 9, this.props.tint);
    for (const eye of [-7, 7]) game.circle(eye, -24, 3, colors.bg);
    game.pop();
  }
}

BOUNCES.forEach((bounce, row) => {
  const y = 85 + row * 72;
  an.action(() => game.text(`BOUNCE ${bounce}`, 10, y - 24, colors.fgAlt));
  FREQUENCIES.forEach((frequency, column) => {
    const tuning = { frequency, bounce };
    an.add(new Jelly({ x: 120 + column * 78, y, tuning, tint: TINTS[row] }));
  });
});

function pullAll(): void {
  for (const { width } of an.all(Jelly)) {
    width.reset();
    width.pull(k.pull);
  }
}

an.timer.every(1.45, 'pull', pullAll);

export function update(): void {
  if (an.input.pressed('mouse:1')) an.timer.trigger('pull');
  FREQUENCIES.forEach((frequency, column) => {
    game.text(`${frequency} HZ`, 112 + column * 78, 244, colors.fgAlt);
  });
  game.text('CLICK TO PULL', 10, 6, colors.fg);
}
