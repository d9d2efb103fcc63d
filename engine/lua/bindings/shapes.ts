import type { Color } from '../../graphics/color';
import type { Layer } from '../../graphics/layer';
import type { LineOptions } from '../../graphics/shape-commands';
import type { Lua } from '../vm/lua';
import { colorAt } from './color';
import { layerAt } from './layers';

export function bindShapes(lua: Lua): void {
  const layer = (): Layer => layerAt(lua, 1);
  const n = (at: number): number => lua.number(at);
  const color = (at: number): Color => colorAt(lua, at);
  const line = (at: number): LineOptions => ({ lineWidth: Math.max(0, lua.number(at, 1)) });
  /** A list that is still being built up, such as a trail's, draws nothing. */
  const isOutline = (): boolean => ![0, 2, 4].includes(lua.length(2));

  lua.define({
    layer_rectangle: () => layer().rectangle(n(2), n(3), n(4), n(5), color(6)),
    layer_rectangle_line: () => layer().rectangleLine(n(2), n(3), n(4), n(5), color(6), line(7)),
    layer_rounded_rectangle: () => layer().roundedRectangle(n(2), n(3), n(4), n(5), n(6), color(7)),
    layer_rounded_rectangle_line: () =>
      layer().roundedRectangleLine(n(2), n(3), n(4), n(5), n(6), color(7), line(8)),
    layer_rectangle_gradient_h: () =>
      layer().rectangleGradientH(n(2), n(3), n(4), n(5), color(6), color(7)),
    layer_rectangle_gradient_v: () =>
      layer().rectangleGradientV(n(2), n(3), n(4), n(5), color(6), color(7)),
    layer_circle: () => layer().circle(n(2), n(3), n(4), color(5)),
    layer_circle_line: () => layer().circleLine(n(2), n(3), n(4), color(5), line(6)),
    layer_line: () => layer().line(n(2), n(3), n(4), n(5), n(6), color(7)),
    layer_capsule: () => layer().capsule(n(2), n(3), n(4), n(5), n(6), color(7)),
    layer_capsule_line: () => layer().capsuleLine(n(2), n(3), n(4), n(5), n(6), color(7), line(8)),
    layer_triangle: () => layer().triangle(n(2), n(3), n(4), n(5), n(6), n(7), color(8)),
    layer_triangle_line: () =>
      layer().triangleLine(n(2), n(3), n(4), n(5), n(6), n(7), color(8), line(9)),
    layer_polygon: () => void (isOutline() && layer().polygon(lua.numbers(2), color(3))),
    layer_polygon_line: () =>
      void (isOutline() && layer().polygonLine(lua.numbers(2), color(3), line(4))),
    layer_triangles() {
      const [onto, corners, fill] = [layer(), lua.numbers(2), color(3)];
      if (corners.length % 6 !== 0) {
        throw new TypeError(`each triangle takes 6 numbers, and the list has ${corners.length}`);
      }
      for (let at = 0; at < corners.length; at += 6) onto.polygon(corners.slice(at, at + 6), fill);
    },
  });
}
