import { WORDS_PARAMETER } from '../search/scopes';
import { conversationToggle } from './conversation';
import { findWords } from './matches';
import { PageText } from './page-text';

const SETTLING_FRAMES = 10;

const visit = (): PerformanceNavigationTiming | undefined =>
  performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined;

/** Takes the reader to the turn that the address names, unfolded, and to the words searched for. */
export function landOnLinks(log: HTMLElement): void {
  // After a reload or a step back, the browser returns to where the reader had got to.
  land(log, visit()?.type === 'navigate');
  addEventListener('hashchange', () => land(log, true));
  log.addEventListener('click', ({ target }) => {
    const link = (target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
    if (!link) return;
    // The words belong to the search, and not to a link that the reader may pass on.
    if (location.search) history.replaceState(history.state, '', location.pathname + location.hash);
    if (link.hash === location.hash) land(log, true);
  });
}

function land(log: HTMLElement, scroll: boolean): void {
  for (const mark of log.querySelectorAll('mark.found')) mark.replaceWith(...mark.childNodes);
  const target = log.querySelector<HTMLElement>(':target') ?? named(log);
  const words = new URLSearchParams(location.search).get(WORDS_PARAMETER)?.match(/\S+/g);
  const mark = words ? markWords(target ?? log, words) : undefined;
  if (target?.matches('.turn')) {
    // A long message shows its start already, so it is opened only for words in the rest.
    const fold = target.querySelector<HTMLDetailsElement>(':scope > details:not(.more)');
    if (fold) fold.open = true;
  }
  for (const element of [target, mark]) if (element) reveal(log, element);
  if (!scroll) return;
  const go = (): void => {
    target?.scrollIntoView();
    // This also scrolls a listing that the words are deep inside.
    mark?.scrollIntoView({ block: isInFirstHalf(mark) ? 'nearest' : 'center', inline: 'nearest' });
  };
  if (target || mark) holdPlace(log, go);
}

/** What is near has its true height only once it is drawn, so this goes there again until all is still. */
function holdPlace(log: HTMLElement, go: () => void): void {
  const holding = new AbortController();
  for (const type of ['wheel', 'pointerdown', 'keydown', 'hashchange'])
    addEventListener(type, () => holding.abort(), { passive: true, signal: holding.signal });
  let [height, stillFrames] = [0, 0];
  // Once the page's other scripts have come, the browser goes to the start of the turn itself.
  addEventListener('DOMContentLoaded', () => (height = 0), { signal: holding.signal });
  const check = (): void => {
    if (holding.signal.aborted) return;
    if (visit()?.domContentLoadedEventEnd === 0) stillFrames = 0;
    if (log.offsetHeight !== height) {
      [height, stillFrames] = [log.offsetHeight, 0];
      go();
    }
    if (++stillFrames < SETTLING_FRAMES) requestAnimationFrame(check);
    else holding.abort();
  };
  check();
}

/** Nothing is the `:target` if it was hidden when the page was opened. */
function named(log: Element): HTMLElement | null {
  return /^#turn[-\d]+$/.test(location.hash) ? log.querySelector(location.hash) : null;
}

function isInFirstHalf(element: Element): boolean {
  const { top } = element.getBoundingClientRect();
  return top > 0 && top < innerHeight / 2;
}

/** Returns the mark that is most worth seeing. */
function markWords(scope: Element, words: string[]): HTMLElement | undefined {
  const page = new PageText(scope, '[data-pagefind-ignore], anchor-embed');
  const { all, best } = findWords(page.text, words);
  let first: HTMLElement | undefined;
  page.wrap(all, (stretch) => {
    const mark = Object.assign(document.createElement('mark'), { className: 'found' });
    if (stretch === best) first ??= mark;
    return mark;
  });
  return first;
}

function reveal(log: Element, element: Element): void {
  for (let at = element.closest('details'); at; at = at.parentElement!.closest('details'))
    at.open = true;
  const toggle = conversationToggle(log);
  if (toggle && element.getClientRects().length === 0) toggle.checked = false;
}
