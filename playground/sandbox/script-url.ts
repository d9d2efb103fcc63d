/** An address for code that arrived as text, since the sandbox can fetch nothing. */
export function scriptUrl(code: string): string {
  return URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
}
