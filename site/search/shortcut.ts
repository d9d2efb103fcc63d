// All of search that a page loads before the reader asks for it.
const button = document.querySelector<HTMLElement>('#search-button')!;

async function openSearch(): Promise<void> {
  const { showSearch } = await import('./show');
  showSearch(button.dataset.base!);
}

button.addEventListener('click', () => void openSearch());
addEventListener('keydown', (event) => {
  const typing = (event.target as Element).closest('input, textarea, select, [contenteditable]');
  const modified = event.ctrlKey || event.metaKey;
  if (event.defaultPrevented || !(modified ? event.key === 'k' : event.key === '/' && !typing))
    return;
  event.preventDefault();
  void openSearch();
});

export {};
