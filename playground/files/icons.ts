import type { FileKind } from './names';

const PAGE = 'M2 1h5v1H3v8h6V4h1v7H2zm5 1h1v1h1v1H7z';

/** Paths on a 12×12 pixel grid. */
export const KIND_ICONS: Record<FileKind, string> = {
  script:
    'M3 3h1v1H3zM2 4h1v1H2zM1 5h1v2H1zm1 2h1v1H2zm1 1h1v1H3zm5-5h1v1H8zm1 1h1v1H9zm1 1h1v2h-1zM9 7h1v1H9zM8 8h1v1H8zM6 2h1v4H6zM5 6h1v4H5z',
  shader: 'M1 1h4v10H1zm4 0h2v2H5zm2 2h2v2H7zM5 5h2v2H5zm2 2h2v2H7zM5 9h2v2H5zm4-4h2v2H9z',
  text: 'M1 2h10v1H1zm0 2h7v1H1zm0 2h10v1H1zm0 2h5v1H1z',
  image: 'M1 10V8h1V7h1V6h1V5h1v1h1v1h1v1h1V7h1v1h1v1h1v1zm7-8h2v2H8z',
  sound: 'M4 1h7v8h-1v1H8V7h2V3H5v7H4v1H2V8h2z',
  font: 'M1 1h10v3h-1V3H7v7h2v1H3v-1h2V3H2v1H1z',
  other: PAGE,
};

export const FILE_ICONS = {
  open: 'M2 4h8v1H9v1H8v1H7v1H5V7H4V6H3V5H2z',
  closed: 'M4 2h1v1h1v1h1v1h1v2H7v1H6v1H5v1H4z',
  add: 'M5 1h2v4h4v2H7v4H5V7H1V5h4z',
  upload: 'M5 0h2v1h1v1h1v1h1v2H7v4H5V5H2V3h1V2h1V1h1zM1 10h10v2H1z',
  download: 'M5 0h2v4h3v2H9v1H8v1H7v1H5V8H4V7H3V6H2V4h3zM1 10h10v2H1z',
  rename:
    'M8 1h2v1h1v2h-1v1H9V4H8V3H7V2h1zM6 3h1v1h1v1h1v1H8v1H7v1H6v1H5v1H4v1H1V8h1V7h1V6h1V5h1V4h1z',
  remove: 'M4 1h4v1h3v1H1V2h3zM2 4h8v7H2zm2 1v5h1V5zm3 0v5h1V5z',
  duplicate: 'M1 1h7v2H3v5H1zm3 3h7v7H4z',
  list: 'M1 2h2v2H1zm3 0h7v2H4zM1 5h2v2H1zm3 0h7v2H4zM1 8h2v2H1zm3 0h7v2H4z',
};
