const SHOWN = 16;
const HEIGHT = 54;

/** Across the bottom: a box for each beat, with the swapped one in red, and how the crossing ended. */
export function drawBeats(layer: Layer, now: number, swapped: number, fate = ''): void {
  layer.push(0, an.height - HEIGHT);
  layer.rectangle(0, 0, an.width, HEIGHT, colors.bg);
  const shade = fate === 'Across' ? colors.green : colors.red;
  if (fate) layer.text(`${fate} at beat ${now}`, 9, 4, shade, { scale: 2 });
  else layer.text('Space or a tap hops', 9, 4, colors.fgAlt, { scale: 2 });

  for (let beat = 1; beat <= SHOWN; beat++) {
    const x = 29 * beat - 20;
    const fill = beat === swapped ? colors.red : colors.fgAlt;
    const past = beat <= now;
    layer.roundedRectangle(x, 28, 27, 20, 3, past ? fill : darken(fill, 0.3));
    layer.text(beat, x + 14, 28, past ? colors.bg : fill, { scale: 2, align: 'center' });
  }
  layer.pop();
}
