// All of search that a page loads before the reader asks for it.
import { arrival } from '../../playground/undownloaded';

const button = document.querySelector<HTMLElement>('#search-button')!;

/** What the reader types while the dialog is on its way. */
let typed: string | undefined;

async function openSearch(): Promise<void> {
  typed ??= '';
  const search = await arrival('Search', import('./show'));
  search?.showSearch(button.dataset.base!, typed);
  typed = undefined;
}

button.addEventListener('click', () => void openSearch());
addEventListener('keydown', (event) => {
  const typing = (event.target as Element).closest('input, textarea, select, [contenteditable]');
  const modified = event.ctrlKey || event.metaKey;
  if (typed !== undefined && !modified && /^(.|Backspace)$/u.test(event.key)) {
    typed = event.key === 'Backspace' ? typed.slice(0, -1) : typed + event.key;
    return event.preventDefault();
  }
  if (event.defaultPrevented || !(modified ? event.key === 'k' : event.key === '/' && !typing))
    return;
  event.preventDefault();
  void openSearch();
});
