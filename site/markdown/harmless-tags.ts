import type { MarkdownIt, Token } from 'markdown-it';

/** With any attribute, a tag is text like all other HTML. */
const TAG = /<(?:(\/?)(b|i|em|strong|code|kbd|mark|sub|sup|s|del|ins|u|small)|br ?\/?)>/iy;
/** Each closing tag looks through those that are open. */
const MAX_OPEN_TAGS = 100;

/** A markdown-it plugin that lets a few tags through, where they pair up within one paragraph. */
export function harmlessTags(markdown: MarkdownIt): void {
  markdown.inline.ruler.push('harmless_tag', (state, silent) => {
    TAG.lastIndex = state.pos;
    const match = TAG.exec(state.src);
    if (!match || TAG.lastIndex > state.posMax) return false;
    state.pos = TAG.lastIndex;
    if (silent) return true;
    // This type ends up as text, unless the tag finds its partner.
    const token = state.push('text_special', match[2]?.toLowerCase() ?? 'br', 0);
    token.content = match[0];
    token.info = match[1] ? 'closing tag' : 'opening tag';
    return true;
  });
  markdown.core.ruler.after('inline', 'pair_tags', ({ tokens }) => {
    for (const { children } of tokens) if (children) pairTags(children);
  });
}

function pairTags(tokens: Token[]): void {
  // A pair may not straddle Markdown's own emphasis or links, so each of those has its own stack.
  const stacks: Token[][] = [[]];
  for (const token of tokens) {
    const open = stacks.at(-1)!;
    if (token.nesting === 1) stacks.push([]);
    else if (token.nesting === -1) stacks.pop();
    else if (token.info === 'opening tag' && token.tag === 'br') token.type = 'hardbreak';
    else if (token.info === 'opening tag' && open.length < MAX_OPEN_TAGS) open.push(token);
    else if (token.info === 'closing tag') {
      const at = open.findLastIndex(({ tag }) => tag === token.tag);
      if (at >= 0) token.type = open.splice(at)[0].type = 'html_inline';
    }
  }
}
