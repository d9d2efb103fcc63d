/** A JSON object from elsewhere, in which anything may be missing or of another type. */
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
export const listOf = (value: unknown): Fields[] =>
  Array.isArray(value) ? value.filter(isFields) : [];

export function parseFields(json: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The content of a record's message. A message can also be its text alone. */
export function contentOf({ message }: Fields): unknown {
  return typeof message === 'string' ? message : fieldsOf(message).content;
}

/** A message's content, which is a string or a list of blocks. */
export function blocksOf(content: unknown): Fields[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : listOf(content);
}

export function textsIn(content: unknown): string[] {
  return blocksOf(content).flatMap((block) => textOf(block.text) || []);
}

/** The pictures in some content, as `data:` addresses. */
export function imagesIn(content: unknown): string[] {
  return blocksOf(content).flatMap((block) => {
    const data = block.type === 'image' && textOf(fieldsOf(block.source).data ?? block.data);
    const address = textOf(block.image_url);
    return data ? `data:;base64,${data}` : address.startsWith('data:') ? address : [];
  });
}
