import { PageText } from './page-text';

/** The rest of a longer listing is left plain, since colouring it would hold the page up. */
const MAX_LENGTH = 100_000;

/** Colours each listing that the build left plain, once it is unfolded and near the window. */
export function colourWhenNear(log: Element): void {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) continue;
        observer.unobserve(target);
        void colour(target as HTMLElement);
      }
    },
    { rootMargin: '100% 0px' },
  );
  // Each one that is watched costs a little in every frame, and most stay folded.
  const watch = (root: Element): void => {
    for (const listing of root.querySelectorAll('pre[data-language]'))
      if (!listing.closest('details:not([open])')) observer.observe(listing);
  };
  log.addEventListener('toggle', ({ target }) => watch(target as Element), true);
  watch(log);
}

async function colour(listing: HTMLElement): Promise<void> {
  const language = listing.dataset.language!;
  delete listing.dataset.language;
  const { tokensOf } = await import('../syntax/tokens');
  const read = (): PageText => new PageText(listing, '.line-number, .line-numbers, .diff-heading');
  const text = read().text.slice(0, MAX_LENGTH);
  const code = listing.matches('.diff') ? text.replace(/^[-+]/gm, ' ') : text;
  const tokens = await tokensOf(code, language);
  await untilNotFinding();
  // Words may have been marked meanwhile.
  read().wrap(tokens, ({ kind }) =>
    Object.assign(document.createElement('span'), { className: `token-${kind}` }),
  );
}

/** The browser's find bar has the focus while it is used, and loses a match whose text is replaced. */
async function untilNotFinding(): Promise<void> {
  if (document.hasFocus()) return;
  const waiting = new AbortController();
  await new Promise((resolve) => {
    for (const type of ['focus', 'wheel', 'pointermove'])
      addEventListener(type, resolve, { passive: true, signal: waiting.signal });
  });
  waiting.abort();
}
