an.configure({ background: darken(colors.blue2, 0.55) });
const k = tune({ speed: [90, -300, 300] });

const sky = an.layer('sky');
const streets = [0.15, 0.35, 0.6, 1].map((parallax, row) => {
  const layer = an.layer(`street ${row}`);
  an.camera.attach(layer, { parallax });
  return layer;
});

function showStreet(layer: Layer, row: number): void {
  const width = 22 + row * 12;
  const tint = darken(colors.blue2, 0.44 - row * 0.11);
  const light = darken(colors.yellow, row / 3);
  // The margin covers what the camera will scroll by at the end of this tick.
  const seen = geometry.bounds(an.camera.getVisibleArea(layer), width);
  for (let x = snap(seen.x, width); x < seen.x + seen.width; x += width) {
    const rise = an.random.noise(x * 0.37, row + 0.5) * 80;
    const top = Math.round(95 + row * 38 - rise);
    layer.rectangle(x, top, width - row, 270, tint);
    for (let y = top + 6; y < 270 && row > 0; y += 12) {
      for (let across = 5; across < width - 8; across += 9) {
        const lit =
          an.random.noise((x + across) * 0.71, (y - top) * 0.43) > 0.2;
        if (lit) layer.rectangle(x + across, y, 3, 4, light);
      }
    }
  }
}

export function update(dt: number): void {
  an.camera.x += k.speed * dt;
  sky.circle(380, 50, 22, colors.fg);
  streets.forEach(showStreet);
}
