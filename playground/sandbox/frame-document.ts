/** No network at all. Workers made from blobs inherit this. */
export const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:",
  'worker-src blob:',
  "style-src 'unsafe-inline'",
].join('; ');

const STYLE = `
html, body { margin: 0; height: 100%; overflow: hidden; background: #111; user-select: none; -webkit-user-select: none; }
canvas { position: absolute; outline: none; -webkit-tap-highlight-color: transparent; }`;

/** The frame's `srcdoc`. The bundler has already escaped any closing script tag in the script. */
export function frameDocument(script: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Game</title><style>${STYLE}</style>
<canvas tabindex="0" role="application" aria-label="Game. Press Escape to leave."></canvas>
<script>${script}</script></html>`;
}
