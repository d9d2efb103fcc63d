export const conversationToggle = (log: Element): HTMLInputElement | null =>
  log.querySelector('.conversation-only input');

/** The stylesheet hides and shows the steps. This keeps the message being read where it was. */
export function keepPlaceOnToggle(log: Element): void {
  const toggle = conversationToggle(log);
  toggle?.addEventListener('change', () => {
    const messages = [...log.querySelectorAll('[data-turn=user], [data-turn=assistant]')];
    toggle.checked = !toggle.checked;
    const message = messages.find((each) => each.getBoundingClientRect().bottom > 0);
    const before = message?.getBoundingClientRect().top ?? 0;
    const hasBegun = log.querySelector('.transcript')!.getBoundingClientRect().top < 0;
    toggle.checked = !toggle.checked;
    if (message && hasBegun) scrollBy(0, message.getBoundingClientRect().top - before);
  });
}
