import earcut from 'earcut';
import type { Pen } from './pen';
import { Paint } from './style';

/** Fills the polygon whose points are a range of a list. A triangle is a quad with its last corner given twice. */
export function fillPolygon(pen: Pen, values: Float64Array, from: number, to: number): void {
  if (isFan(values, from, to)) {
    for (let at = from + 2; at + 2 < to; at += 4)
      quad(pen, values, from, at, at + 2, Math.min(at + 4, to - 2));
    return;
  }
  const indices = earcut(values.subarray(from, to)).map((index) => from + 2 * index);
  for (let i = 0; i < indices.length; i += 3)
    quad(pen, values, indices[i], indices[i + 1], indices[i + 2], indices[i + 2]);
}

/** Whether all its points can be seen from the first, as those of any convex polygon or slice of a circle can. */
function isFan(values: Float64Array, from: number, to: number): boolean {
  const x = values[from];
  const y = values[from + 1];
  let way = 0;
  for (let at = from + 4; at < to; at += 2) {
    const cross =
      (values[at - 2] - x) * (values[at + 1] - y) - (values[at - 1] - y) * (values[at] - x);
    if (cross * way < 0) return false;
    way ||= Math.sign(cross);
  }
  return true;
}

function quad(pen: Pen, values: Float64Array, a: number, b: number, c: number, d: number): void {
  pen.begin(Paint.Solid);
  pen.corner(values[a], values[a + 1]);
  pen.corner(values[b], values[b + 1]);
  pen.corner(values[c], values[c + 1]);
  pen.corner(values[d], values[d + 1]);
}
