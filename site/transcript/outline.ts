/** A prompt is the one being read from when it is this far down the window, or higher. */
const READING_LINE = 0.25;

/** Marks the prompt being read in the outline, and keeps that in the outline's view. */
export function followReader(log: Element): void {
  const outline = log.querySelector<HTMLElement>('#outline');
  if (!outline) return;
  const place = log.querySelector('.outline-place')!;
  const links = [...outline.querySelectorAll('a')];
  const prompts = links.map(({ hash }) => log.querySelector(hash)!);
  let current: HTMLElement | undefined;

  const showCurrent = (): void => {
    if (current) outline.scrollTop = current.parentElement!.offsetTop - outline.clientHeight / 2;
  };
  const update = (): void => {
    const index = promptBeingRead(prompts);
    if (links[index] === current) return;
    current?.removeAttribute('aria-current');
    current = links[index];
    current.setAttribute('aria-current', 'location');
    place.textContent = `${index + 1}/${links.length}`;
    // The list must not move under a reader who is choosing from it.
    if (!outline.matches(':hover, :has(:focus-visible)')) showCurrent();
  };

  for (const type of ['scroll', 'hashchange']) addEventListener(type, update);
  outline.addEventListener('toggle', showCurrent);
  outline.addEventListener('click', ({ target }) => {
    if ((target as Element).closest('a') && outline.matches(':popover-open')) outline.hidePopover();
  });
  update();
}

function promptBeingRead(prompts: Element[]): number {
  const top = (index: number): number => prompts[index].getBoundingClientRect().top;
  // The last few never reach the line, and a short exchange brings the next one past it.
  const chosen = prompts.findIndex(({ id }) => location.hash === `#${id}`);
  if (chosen >= 0 && top(chosen) >= 0 && top(chosen) < innerHeight) return chosen;
  const atEnd = scrollY > 0 && scrollY + innerHeight >= document.body.offsetHeight - 1;
  const line = innerHeight * (atEnd ? 1 : READING_LINE);
  let [low, high] = [0, prompts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (top(middle) <= line) low = middle;
    else high = middle - 1;
  }
  return low;
}
