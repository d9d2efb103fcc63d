import type { Description } from '../../language/answers';
import type { Assistant } from '../../language/assistant';
import { element } from '../dom';

export async function descriptionElement(
  { code, comment, entries }: Description,
  assistant: Assistant,
): Promise<HTMLElement> {
  const href = await assistant.addressOf(entries);
  const pieces = code.map(({ text, kind }) => element('span', { className: `cm-${kind}` }, text));
  return element(
    'div',
    { className: 'cm-description' },
    element('pre', {}, ...pieces),
    ...paragraphs(comment),
    href ? element('a', { href, target: '_blank' }, 'Open the reference') : '',
  );
}

/** A comment may come from anyone's link, so nothing in it is markup but its backticks. */
export function paragraphs(comment: string): HTMLElement[] {
  const piece = (text: string, index: number): Node | string =>
    index % 2 === 1 ? element('code', {}, text) : text;
  return comment
    .split(/\n\s*\n/)
    .filter(Boolean)
    .map((text) => element('p', {}, ...text.split(/`+/).map(piece)));
}
