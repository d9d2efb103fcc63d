/** Someone's text, made short enough to quote in a message. */
export function clipped(text: string, length = 80): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
