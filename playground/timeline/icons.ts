/** Paths on the player's 12×12 pixel grid. */
export const TIMELINE_ICONS = {
  back: 'M8 2h2v8H8zM6 2v8H5V9H4V8H3V7H2V5h1V4h1V3h1V2z',
  forward: 'M2 2h2v8H2zm4 0h1v1h1v1h1v1h1v2H9v1H8v1H7v1H6z',
  capture: 'M4 1h4v1h1v1h3v8H0V3h3V2h1zm1 3v1H4v1H3v1h1v1h1v1h2V8h1V7h1V6H8V5H7V4zm0 2h2v1H5z',
};
