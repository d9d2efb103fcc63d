import markdownIt from 'markdown-it';

const { unescapeAll } = markdownIt().utils;

/** One entity at a time, since `unescapeAll` would also eat the backslashes of Windows paths. */
export function decodeEntities(html: string): string {
  return html.replace(/&#?\w+;/g, (entity) => unescapeAll(entity));
}

export function encodeEntities(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
