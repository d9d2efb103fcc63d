const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Narrows a long list of logs to those whose entries have every word that the reader types. */
export function filterArchive(archive: HTMLElement): void {
  const input = archive.querySelector('input')!;
  const entries = [...archive.querySelectorAll('li')].map((item) => ({
    item,
    text: plain(`${item.textContent} ${item.querySelector('time')?.dateTime ?? ''}`),
  }));
  const filter = (): void => {
    const words = plain(input.value).match(/\S+/g) ?? [];
    for (const { item, text } of entries) item.hidden = !words.every((word) => text.includes(word));
    for (const month of archive.querySelectorAll('section'))
      month.hidden = !month.querySelector('li:not([hidden])');
    archive.querySelector('nav')?.toggleAttribute('hidden', words.length > 0);
    const shown = entries.filter(({ item }) => !item.hidden).length;
    archive.querySelector('[role=status]')!.textContent =
      words.length > 0 ? `${shown} of ${entries.length} logs. Search looks inside them too.` : '';
  };
  input.addEventListener('input', filter);
  // The reader may have typed before this script came.
  filter();
}
