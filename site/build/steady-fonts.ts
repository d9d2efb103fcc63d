import type { Plugin } from 'vite';

/**
 * A Latin font that misses a page's first paint waits for the next page, since swapping it in would
 * move the text. Other alphabets are not preloaded, so theirs would never be in time, and still swap.
 */
export function steadyFonts(): Plugin {
  return {
    name: 'anchor:steady-fonts',
    transform(css, id) {
      if (!id.endsWith('/site/styles/site.css')) return;
      return css.replace(/@font-face\s*\{[^}]*\}/g, (face) =>
        face.includes('U+0000-00FF') ? face.replace(/(font-display:\s*)swap/, '$1optional') : face,
      );
    },
  };
}
