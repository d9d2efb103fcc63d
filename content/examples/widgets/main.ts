const game = an.layer('game');
const ui = new Ui(an.layer('ui'));
ui.navigation = true;

const defaults = { page: 'Shape', count: 9, speed: 0.4, solid: true };
const tints = { Blue: colors.blue, Red: colors.red, Green: colors.green };
let { page, count, speed, solid } = defaults;
let tint: keyof typeof tints = 'Blue';
let turn = 0;

export function update(dt: number): void {
  const screen = Rect.screen().inset(20);
  const body = ui.panel(screen.cutLeft(210), { title: 'Options' });
  page = ui.tabs(body.cutTop(18, 10), ['Shape', 'Motion'], page);
  if (page === 'Shape') {
    const range = { label: 'Count', min: 3, max: 24, step: 1, format: String };
    count = ui.slider(body.cutTop(16, 4), count, range);
    solid = ui.checkbox(body.cutTop(16, 8), 'Solid', solid);
    tint = ui.radio(body.cutTop(52), ['Blue', 'Red', 'Green'], tint);
  } else {
    speed = ui.slider(body.cutTop(16), speed, { label: 'Speed' });
  }
  if (ui.button(body.cutBottom(20, 8), 'Reset')) {
    ({ page, count, speed, solid } = defaults);
  }
  ui.bar(body.cutBottom(6), loop(turn / 6, 1), { color: tints[tint] });
  ui.label(screen.cutBottom(9), 'Click, or use the arrows and Enter', {
    align: 'right',
  });

  turn += speed * 3 * dt;
  for (let i = 0; i < count; i++) {
    const { x, y } = direction(turn + (i / count) * 2 * Math.PI);
    const draw = solid ? 'circle' : 'circleLine';
    game[draw](355 + x * 76, 125 + y * 76, 12 + 5 * x, tints[tint]);
  }
}
