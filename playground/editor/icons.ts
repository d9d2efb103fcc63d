/** Paths on the player's 12×12 pixel grid. */
export const EDITOR_ICONS = {
  find: 'M3 0h4v1H3zM2 1h1v1H2zm5 0h1v1H7zM1 2h1v1H1zm7 0h1v1H8zM0 3h1v4H0zm9 0h1v4H9zM1 7h1v1H1zm1 1h1v1H2zm1 1h4v1H3zm5-2h1v1h1v1h1v1h1v2h-2v-1H9v-1H8V9H7V8h1z',
  format: 'M1 1h8v1H1zm3 3h7v1H4zm0 3h5v1H4zm-3 3h6v1H1z',
  live: 'M6 0h4v1H9v1H8v2h3v1h-1v1H9v1H8v1H7v1H6v1H5v1H4v1H3v-2h1V8h1V7H2V5h1V4h1V2h1V1h1z',
  write: 'M0 2h6V0h3v2h3v1H9v2H6V3H0zm0 7h2V7h3v2h7v1H5v2H2v-2H0z',
};
