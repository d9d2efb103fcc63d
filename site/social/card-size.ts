/** In pixels: what Open Graph's readers ask for. */
export const CARD_SIZE = { width: 1200, height: 630 };
