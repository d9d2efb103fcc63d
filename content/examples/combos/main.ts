const { input } = an;
input.bind('punch', 'key:z', 'button:x');
input.bind('kick', 'key:x', 'button:a');
input.bindChord('throw', ['punch', 'kick']);
input.bindSequence('flurry', ['punch', 0.3, 'punch', 0.3, 'kick']);
input.bindHold('charge', 1, 'kick');

const game = an.layer('game');
const centered = { align: 'center' } as const;
const moves = [
  { action: 'throw', how: 'Z and X together', color: colors.blue },
  { action: 'flurry', how: 'Z, Z, X quickly', color: colors.red },
  { action: 'charge', how: 'Hold X for a second', color: colors.yellow },
].map((move) => ({ ...move, spring: an.add(new Spring(1)), count: 0 }));

export function update(): void {
  moves.forEach((move, i) => {
    const { action, how, color, spring } = move;
    if (input.pressed(action)) {
      move.count++;
      spring.pull(0.5);
    }
    const x = 90 + i * 150;
    const y = 110 + 6 * Math.sin(an.time * 2 + i);
    const charged = Math.min(input.holdDuration(action), 1);
    game.push(x, y, 0, spring.x);
    game.circle(0, 0, 48, darken(color, input.down(action) ? 0.7 : 0.25));
    game.circle(0, 0, 48 * charged, withAlpha(color, 110));
    game.circleLine(0, 0, 48, color, { lineWidth: 3 });
    game.text(move.count, 0, -18, colors.fg, { ...centered, scale: 4 });
    game.pop();
    game.text(action, x, 180, color, { ...centered, scale: 2 });
    game.text(how, x, 204, colors.fg, centered);
  });
}
