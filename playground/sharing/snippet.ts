import { escapeMarkup } from './escape';

/** That of a game's usual screen, whose pixels then come out whole. */
const WIDTH = 480;
/** In pixels, as player.css sets them out at that width. */
const HEIGHTS = { stage: (WIDTH * 9) / 16, bars: 72, row: 32, panel: 11 };
const COLUMNS = 2;
const MAX_ROWS = 7;

/** HTML that shows the bare player at `url` in another site, with room for this many sliders and readouts. */
export function iframeSnippet(url: string, title: string, cells: number): string {
  // Buttons and readouts may each start a row of their own.
  const rows = Math.min(MAX_ROWS, cells, Math.ceil(cells / COLUMNS) + 1);
  const { stage, bars, row, panel } = HEIGHTS;
  const attributes = {
    title: title.replace(/\s+/g, ' '),
    width: WIDTH,
    height: stage + bars + (rows && panel + rows * row),
    style: 'border: 0; max-width: 100%',
    allow: 'autoplay; fullscreen; gamepad; clipboard-write',
    loading: 'lazy',
    src: url,
  };
  const pairs = Object.entries(attributes).map(
    ([name, value]) => `${name}="${escapeMarkup(String(value))}"`,
  );
  return `<iframe ${pairs.join(' ')}></iframe>`;
}
