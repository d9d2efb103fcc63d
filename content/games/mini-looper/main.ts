import { Core } from './core';
import { hud } from './layers';
import { turning } from './movement/head';
import { drawRoad } from './road';
import { Train } from './train';

const settings = tune({
  speed: [100, 0, 500],
  seek: [15, 14, 40],
  spacing: [12, 4, 40],
});

const { yellow, orange, red, purple, blue, green } = colors;
const palette = [yellow, orange, red, purple, blue, green];
const train = an.add(new Train({ units: 12, palette, settings }));
an.add(new Core({ x: 240, y: 135 }));

export function update(): void {
  drawRoad(train.head.target, settings.seek);
  hud.text(`LAP ${train.head.laps + 1}`, 10, 6, colors.fgAlt);

  const { time, corner } = turning(settings.speed);
  readout('T', time);
  readout('corner', corner);
}
