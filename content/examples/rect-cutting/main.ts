const k = tune({ gap: [6, 0, 16], columns: [5, 1, 8], rows: [3, 1, 5] });
const ui = new Ui(an.layer('ui'));

function show(rect: Rect, name: string, tint: Color): void {
  ui.panel(rect, { color: darken(tint, 0.3), border: tint });
  ui.label(rect, name, { align: 'center' });
}

export function update(): void {
  const side = Math.round(100 + 30 * Math.sin(an.time));
  const rest = Rect.screen().inset(10);
  show(rest.cutTop(28, k.gap), 'cutTop(28)', colors.red);

  const footer = rest.cutBottom(28, k.gap);
  show(footer.cutRight(90, k.gap), 'cutRight(90)', colors.orange);
  show(footer, 'cutBottom(28)', colors.yellow);

  show(rest.cutLeft(side, k.gap), `cutLeft(${side})`, colors.green);
  rest.grid(k.columns, k.rows, k.gap).forEach((cell, i) => {
    show(cell, `grid ${i}`, colors.blue);
  });
}
