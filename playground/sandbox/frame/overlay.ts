import type { Outlines } from '../protocol';

const SVG = 'http://www.w3.org/2000/svg';

/** Outlines over the canvas. They pass by the renderer, so no layer, shader or count sees them. */
export class Overlay {
  readonly element = document.createElementNS(SVG, 'svg');

  constructor() {
    this.element.style.cssText = 'position: absolute; pointer-events: none; stroke-linejoin: round';
    this.element.ariaHidden = 'true';
  }

  show(outlines: Outlines | undefined): void {
    if (!outlines?.paths.length) return this.element.remove();
    const lines = outlines.paths.filter(({ filled }) => !filled).map(({ data }) => data);
    // A dark edge keeps a line in sight on a shape of its own colour.
    const edge = createPath(lines.join(''), 'fill: none; stroke: #000a; stroke-width: 3');
    const paths = outlines.paths.map(({ color, filled, data }) => {
      const ink = `#${color.toString(16).padStart(8, '0')}`;
      return createPath(data, filled ? `fill: ${ink}` : `fill: none; stroke: ${ink}`);
    });
    this.element.setAttribute('viewBox', `0 0 ${outlines.width} ${outlines.height}`);
    this.element.replaceChildren(edge, ...paths);
    if (!this.element.isConnected) document.body.append(this.element);
  }
}

function createPath(data: string, style: string): SVGPathElement {
  const path = document.createElementNS(SVG, 'path');
  path.setAttribute('d', data);
  path.style.cssText = `vector-effect: non-scaling-stroke; ${style}`;
  return path;
}
