const k = tune({ deadZone: [0.2, 0, 0.9] });
const game = an.layer('game');
const tints = [colors.blue, colors.red, colors.green, colors.yellow];
const buttons = ['b', 'a', 'x', 'y'] as const;

function drawStick(x: number, tilt: Vec2, pull: number, tint: Color): void {
  game.circle(x, 12, 20, colors.bg);
  game.circleLine(x, 12, 20 * k.deadZone, colors.grey);
  game.circle(x + tilt.x * 14, 12 + tilt.y * 14, 6, tint);
  game.rectangle(x - 20, -24, 40, 5, colors.bg);
  game.rectangle(x - 20, -24, 40 * pull, 5, tint);
}

export function update(): void {
  an.input.deadZone = k.deadZone;
  const cells = Rect.screen().inset(12).grid(2, 2, 10);
  tints.forEach((tint, i) => {
    const pad = an.input.gamepad(i);
    const waiting = direction(an.time * 2 + i * 2);
    const left = pad.connected ? pad.leftStick : waiting;
    const status = pad.connected ? 'connected' : 'press a button to join';

    game.push(cells[i].centerX, cells[i].centerY);
    game.roundedRectangle(-110, -58, 220, 116, 24, darken(tint, 0.3));
    game.text(`Pad ${i}: ${status}`, 0, -48, colors.fg, { align: 'center' });
    drawStick(-68, left, pad.leftTrigger, tint);
    drawStick(68, pad.rightStick, pad.rightTrigger, tint);
    buttons.forEach((name, quarter) => {
      const { x, y } = direction((quarter * Math.PI) / 2);
      const held = an.input.down(`button:${name}@${i}`);
      game.circle(x * 16, 12 + y * 16, 8, held ? tint : colors.bg);
      game.text(name.toUpperCase(), x * 16 - 2, 8 + y * 16, colors.fg);
    });
    game.pop();
  });
}
