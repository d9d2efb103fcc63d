const game = an.layer('game');

class Tile extends GameObject {
  timer = this.add(new Timer());
  size = 8;
  turn = 0;

  flip(): void {
    const flipped = { size: 22, turn: Math.PI / 2 };
    this.timer.tween(0.4, 'flip', this, flipped, {
      ease: ease.backOut,
      after: () => this.settle(),
    });
  }

  // Both tweens share a name, so a new flip takes over from this one.
  settle(): void {
    const flat = { size: 8, turn: 0 };
    this.timer.tween(0.7, 'flip', this, flat, { ease: ease.quadInOut });
  }

  update(): void {
    const { size } = this;
    const tint = mix(colors.blue2, colors.yellow, clamp((size - 8) / 14, 0, 1));
    game.push(this.x, this.y, this.turn);
    game.roundedRectangle(-size / 2, -size / 2, size, size, 3, tint);
    game.pop();
  }
}

for (let y = 15; y < 270; y += 30) {
  for (let x = 15; x < 480; x += 30) an.add(new Tile({ x, y }));
}

function ripple(): void {
  const [x, y] = [an.random.float(160, 320), an.random.float(90, 180)];
  for (const tile of an.all(Tile)) {
    tile.timer.after(distance(x, y, tile.x, tile.y) / 160, () => tile.flip());
  }
}

ripple();
an.timer.every(2, ripple);
