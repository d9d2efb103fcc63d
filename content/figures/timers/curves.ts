export const FAMILIES = [
  'sine',
  'quad',
  'cubic',
  'quart',
  'quint',
  'expo',
  'circ',
  'elastic',
  'back',
  'bounce',
] as const;

export const FORMS = ['In', 'Out', 'InOut', 'OutIn'] as const;

export const SHADES: Record<EaseForm, Color> = {
  In: colors.blue,
  Out: colors.yellow,
  InOut: colors.green,
  OutIn: colors.purple,
};

/** A place on a graph, with time going across `box` and the eased value going up it. */
export function plot(box: Rect, time: number, value: number): Vec2 {
  return { x: box.x + time * box.width, y: box.y + (1 - value) * box.height };
}

/** The graph of an easing, with a point for each pixel across. */
export function graph(box: Rect, easing: Easing): Vec2[] {
  return Array.from({ length: box.width + 1 }, (_, i) => {
    return plot(box, i / box.width, easing(i / box.width));
  });
}
