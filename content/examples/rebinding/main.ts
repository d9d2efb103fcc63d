const { input } = an;
input.bind('left', 'key:a');
input.bind('right', 'key:d');
input.bind('jump', 'key:space');

const game = an.layer('game');
const ui = new Ui(an.layer('ui'));
const hero = { x: 240, y: 0, rise: 0 };
let choosing = '';

function rebind(action: string): void {
  choosing = action;
  const give = (control: Control): void => {
    input.unbindAll(action);
    input.bind(action, control);
  };
  input.capture(give, { devices: ['keyboard', 'gamepad'] });
}

export function update(dt: number): void {
  const box = Rect.screen().cutTop(150).center(220, 112);
  const body = ui.panel(box, { title: 'Click a control to change it' });
  for (const action of ['left', 'right', 'jump']) {
    const row = body.cutTop(22, 6);
    const waiting = input.capturing && choosing === action;
    const text = waiting ? 'Press a key…' : input.controlsOf(action).join();
    ui.label(row.cutLeft(80), action);
    if (ui.button(row, text)) rebind(action);
  }

  if (hero.y > 220 && input.pressed('jump')) hero.rise = 300;
  hero.rise -= 900 * dt;
  hero.x = loop(hero.x + input.axis('left', 'right') * 150 * dt, an.width);
  hero.y = Math.min(hero.y - hero.rise * dt, 221);
  const breath = Math.round(Math.sin(an.time * 4));
  game.rectangle(0, 230, 480, 40, darken(colors.green, 0.4));
  game.push(hero.x, hero.y + 9);
  game.roundedRectangle(-9, -18 - breath, 18, 18 + breath, 4, colors.green);
  game.pop();
}
