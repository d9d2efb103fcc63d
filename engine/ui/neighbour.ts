import type { Rect } from './rect';
import type { Widget } from './widget';

export type Direction = 'left' | 'right' | 'up' | 'down';

/** How much worse a pixel to the side is than one straight ahead. */
const SIDEWAYS_COST = 4;

/** The widget that the focus moves to: the nearest that way, or at the end of a line its other end. */
export function neighbour(
  from: Widget,
  direction: Direction,
  widgets: readonly Widget[],
): Widget | undefined {
  // A slider takes left and right for itself, so up and down lead to the others in its row.
  if (from.declared.kind === 'slider') {
    const next = widgets[widgets.indexOf(from) + (direction === 'down' ? 1 : -1)];
    if (next && measure(from.rect, next.rect, 'right').aside < 0) return next;
  }
  const others = widgets
    .filter((widget) => widget !== from)
    .map((widget) => ({ widget, ...measure(from.rect, widget.rect, direction) }));
  const ahead = others.filter(({ beyond }) => beyond);
  const choices = ahead.length > 0 ? ahead : others.filter((o) => o.behind && o.aside < 0);
  return choices.sort((a, b) => a.cost - b.cost)[0]?.widget;
}

interface Measure {
  beyond: boolean;
  behind: boolean;
  /** The gap across the direction of travel, below 0 if the two are in line. */
  aside: number;
  cost: number;
}

function measure(from: Rect, to: Rect, direction: Direction): Measure {
  const flat = direction === 'left' || direction === 'right';
  const sign = direction === 'left' || direction === 'up' ? -1 : 1;
  const [dx, dy] = [to.centerX - from.centerX, to.centerY - from.centerY];
  const along = sign * (flat ? dx : dy);
  const across = Math.abs(flat ? dy : dx);
  const [length, breadth] = flat ? (['width', 'height'] as const) : (['height', 'width'] as const);
  const clear = Math.max(from[length], to[length]) / 2;
  const gap = along - (from[length] + to[length]) / 2;
  const aside = across - (from[breadth] + to[breadth]) / 2;
  // The last term only breaks ties, for the one most squarely ahead.
  const cost = gap + SIDEWAYS_COST * Math.max(0, aside) + across / 1000;
  return { beyond: along > clear, behind: along < -clear, aside, cost };
}
