const GAP = 8;

/** Puts a fixed panel by the right end of a bar: above it if that fits, else below, and always in the window. */
export function placeBy(panel: HTMLElement, bar: HTMLElement): void {
  const { top, bottom, right } = bar.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = panel;
  const within = (at: number, size: number, room: number): string =>
    `${Math.max(GAP, Math.min(at, room - size - GAP))}px`;
  const above = top - GAP - height;
  panel.style.left = within(right - GAP - width, width, document.documentElement.clientWidth);
  panel.style.top = within(above >= GAP ? above : bottom + GAP, height, innerHeight);
}
