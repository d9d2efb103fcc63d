/** A failed `import()` or worker does not say which of these it was. */
const EITHER = 'the connection failed, or the site has been updated';

/** What a reader is told when a part of the site that loads on demand does not arrive. */
export function undownloaded(what: string, why = EITHER, retry = 'Try again'): string {
  return `${what} could not be downloaded: ${why}. ${retry}, or reload the page, which keeps your edits.`;
}

/** For a page whose own script is late. Nothing there can tell whether it is still coming. */
export function overdue(what: string): string {
  return `${what} has not arrived: the connection is slow, or has failed. Wait, or reload the page.`;
}

/** Waits for a part that has no place of its own to report in. If it fails, that is said over the page. */
export async function arrival<Part>(what: string, part: Promise<Part>): Promise<Part | undefined> {
  document.querySelector('.undownloaded')?.remove();
  try {
    return await part;
  } catch {
    const note = document.body.appendChild(document.createElement('p'));
    Object.assign(note, {
      className: 'undownloaded',
      popover: 'auto',
      role: 'alert',
    }).showPopover();
    note.textContent = undownloaded(what);
  }
}
