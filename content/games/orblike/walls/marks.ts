/** One stroke of a symbol: whether it inks a point, in pixels from the symbol's centre. */
export type Mark = (x: number, y: number) => boolean;

/** Half the width of a stroke. */
const NIB = 1;

export function dot(centreX: number, centreY: number, radius = NIB): Mark {
  return (x, y) => (x - centreX) * (x - centreX) + (y - centreY) * (y - centreY) <= radius * radius;
}

export function ring(centreX: number, centreY: number, radius: number): Mark {
  return without(dot(centreX, centreY, radius + NIB), dot(centreX, centreY, radius - NIB));
}

/** Straight strokes through points, given as x, y, x, y and so on. */
export function path(x1: number, y1: number, ...rest: number[]): Mark {
  const [x2, y2, ...later] = rest;
  const [runX, runY] = [x2 - x1, y2 - y1];
  const nib = dot(x1, y1);
  const onward = later.length > 0 ? path(x2, y2, ...later) : undefined;
  return (x, y) => {
    const share = ((x - x1) * runX + (y - y1) * runY) / (runX * runX + runY * runY);
    const along = Math.max(0, Math.min(1, share));
    return nib(x - along * runX, y - along * runY) || (onward?.(x, y) ?? false);
  };
}

/** A filled square, stood on its corner. */
export function lozenge(radius: number): Mark {
  return (x, y) => Math.abs(x) + Math.abs(y) <= radius + 0.1;
}

export function without(mark: Mark, eraser: Mark): Mark {
  return (x, y) => mark(x, y) && !eraser(x, y);
}

/** The part of a mark that is higher than `level`. */
export function above(level: number, mark: Mark): Mark {
  return (x, y) => y < level && mark(x, y);
}
