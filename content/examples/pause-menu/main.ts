const { input } = an;
input.bind('pause', 'key:p', 'button:start');
const game = an.layer('game');
const ui = new Ui(an.layer('ui'));
let paused = false;
let sparks = 24;
let demo = true;

function setPaused(on: boolean): void {
  paused = on;
  if (on) an.slow(0, 0, { name: 'pause' });
  else an.cancelSlow('pause');
}

function firework({ x, y }: Vec2): void {
  const [tint, count] = [hsl(an.random.float(0, 360), 0.7, 0.6), sparks];
  an.timer.during(1.6, (_, t) => {
    const radius = 70 * ease.cubicOut(t);
    for (let i = 0; i < count; i++) {
      const way = direction((i / count) * 2 * Math.PI);
      game.circle(x + way.x * radius, y + way.y * radius, 4 - 4 * t, tint);
    }
  });
}

function menu(body: Rect): void {
  const range = { label: 'Sparks', min: 6, max: 48, step: 6 };
  if (ui.button(body.cutTop(20, 8), 'Resume')) setPaused(false);
  sparks = ui.slider(body, sparks, range);
}

an.timer.every(0.2, () => {
  firework({ x: an.random.float(30, 450), y: an.random.float(30, 240) });
});

export function update(): void {
  if (input.anyPressed()) demo = false;
  if (demo && an.tick % 300 === 0) setPaused(!paused);
  if (input.pressed('mouse:1') && !ui.wantsPointer) firework(input.pointer);
  if (input.pressed('pause')) setPaused(!paused);

  const bar = Rect.screen().inset(10).cutBottom(20);
  if (ui.button(bar.cutRight(60), 'Pause')) setPaused(true);
  ui.label(bar, 'Click for fireworks. P pauses');
  if (!paused) return;
  const onDismiss = (): void => setPaused(false);
  ui.modal(Rect.screen().center(150, 78), menu, { title: 'Paused', onDismiss });
}
