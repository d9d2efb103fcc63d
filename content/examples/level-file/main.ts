const game = an.layer('game');
const TILE = 30;
const SPRITES: Record<string, EmojiName | undefined> = {
  '#': 'brick',
  T: 'pine',
  f: 'frog',
  g: 'ghost',
  c: 'coin',
  k: 'key',
  D: 'door',
};

class Piece extends GameObject<{ sprite: EmojiName; bobs: boolean }> {
  update(): void {
    const bob = this.props.bobs ? 2 * Math.sin(an.time * 4 + this.x) : 0;
    game.image(emoji(this.props.sprite, TILE), this.x, this.y + bob);
  }
}

const rows = an.readText('level.txt').split('\n');
rows.forEach((row, down) => {
  [...row].forEach((letter, across) => {
    const sprite = SPRITES[letter];
    const place = { x: (across + 0.5) * TILE, y: (down + 0.5) * TILE };
    if (sprite)
      an.add(new Piece({ ...place, sprite, bobs: /[a-z]/.test(letter) }));
  });
});
