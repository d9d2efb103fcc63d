import type { MarkdownIt } from 'markdown-it';

/** Opening a list goes down two levels: the list, and its item. */
const LEVELS_OF_A_LIST = 2;

/** A markdown-it plugin that shows what is nested too deep as text. Otherwise it is dropped, with all that follows. */
export function deepNesting(markdown: MarkdownIt): void {
  const paragraph = markdown.block.ruler.getRules('').at(-1)!;
  const deepest = markdown.options.maxNesting - LEVELS_OF_A_LIST;
  markdown.block.ruler.before(
    'blockquote',
    'deep_nesting',
    (state, ...rest) => state.level >= deepest && paragraph(state, ...rest),
  );
}
