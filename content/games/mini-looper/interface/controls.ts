an.input.bind('left', 'key:left', 'key:a', 'button:dpleft', 'axis:leftx-');
an.input.bind('right', 'key:right', 'key:d', 'button:dpright', 'axis:leftx+');
an.input.bind('up', 'key:up', 'key:w', 'button:dpup', 'axis:lefty-');
an.input.bind('down', 'key:down', 'key:s', 'button:dpdown', 'axis:lefty+');
an.input.bind('previous', 'key:q', 'button:leftshoulder');
an.input.bind('next', 'key:e', 'button:rightshoulder');
an.input.bind('confirm', 'key:enter', 'key:space', 'button:a');
an.input.bind('pause', 'key:p', 'button:start');
an.input.bind('restart', 'key:r', 'button:back');
an.input.bind('new game', 'key:n');
an.input.bind('join', 'key:j', 'button:y');

/** Where a click or tap ended in this tick. A finger that went on to scroll the page is neither. */
export function click(): TouchPoint | undefined {
  const press = an.input.pointerPress;
  return press && !press.down && !press.cancelled ? press : undefined;
}

export function clicked(area: Rect): boolean {
  const press = click();
  return !!press && area.contains(press) && area.contains({ x: press.startX, y: press.startY });
}

export function hovered(area: Rect): boolean {
  return an.input.hasPointer && area.contains(an.input.pointer);
}

/** -1, 0 or 1 from two opposite actions, repeating while one is held. */
export function step(less: string, more: string): number {
  const repeat = { delay: 0.25, interval: 0.08 };
  return Number(an.input.repeated(more, repeat)) - Number(an.input.repeated(less, repeat));
}
