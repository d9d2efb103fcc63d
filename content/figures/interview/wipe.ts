import { heading, ink } from '../kit';

/** Shows two pictures at twice their size, either side of a line that sweeps to and fro. */
export function drawWipe(layer: Layer, painted: Image, sorted: Image): void {
  const edge = Math.round(240 + 160 * Math.cos(an.time * 0.7));
  layer.image(painted, 240, 147, { scale: 2 });
  layer.stencilMask();
  layer.rectangle(edge, 0, an.width, an.height, colors.white);
  layer.stencilTest();
  layer.image(sorted, 240, 147, { scale: 2 });
  layer.stencilOff();
  layer.rectangle(edge - 1, 8, 2, 254, colors.fg);
  heading(layer, 'painted', edge - 38, 17, ink.text);
  heading(layer, 'sorted', edge + 34, 17, ink.accent);
}
