const REACH = 32;
const { input } = an;
const floor = an.layer('floor');
const game = an.layer('game');
const player = { x: 320, y: 50 };
let thumb: TouchPoint | undefined;

/** The knob's offset from where the thumb landed, no longer than 1. */
function tiltOf({ x, y, startX, startY }: TouchPoint): Vec2 {
  return limit((x - startX) / REACH, (y - startY) / REACH, 1);
}

function burst(): void {
  const { x, y } = player;
  an.timer.during(0.9, (_, t) => {
    const color = withAlpha(colors.orange, 255 * (1 - t));
    game.circleLine(x, y, 10 + 70 * ease.cubicOut(t), color, { lineWidth: 3 });
  });
}

an.timer.every(0.4, 'demo', burst);

export function update(dt: number): void {
  const presses = [...input.touchesPressed];
  // The mouse stands in for a finger, so that this can be tried at a desk.
  if (input.pressed('mouse:1') && input.lastDevice === 'mouse') {
    if (input.pointerPress) presses.push(input.pointerPress);
  }
  for (const touch of presses) {
    an.timer.cancel('demo');
    if (touch.x > an.width / 2) burst();
    else if (!thumb?.down) thumb = touch;
  }
  const idle = thumb ? { x: 0, y: 0 } : direction(an.time * 1.7);
  const tilt = thumb?.down ? tiltOf(thumb) : idle;
  player.x = loop(player.x + tilt.x * 110 * dt, an.width);
  player.y = loop(player.y + tilt.y * 110 * dt, an.height);
  for (const { x, y, width, height } of Rect.screen().grid(16, 9, 2)) {
    floor.rectangle(x, y, width, height, darken(colors.blue2, 0.22));
  }
  game.circle(player.x, player.y, 9, colors.yellow);

  const [x, y] = thumb?.down ? [thumb.startX, thumb.startY] : [80, 195];
  game.circle(x, y, REACH + 12, withAlpha(colors.fg, 25));
  game.circleLine(x, y, REACH + 12, colors.grey);
  game.circle(x + tilt.x * REACH, y + tilt.y * REACH, 16, colors.blue);
  game.text('Drag on the left', 12, 252, colors.fg);
  game.text('Tap on the right', 468, 252, colors.fg, { align: 'right' });
}
