import type { Pinch } from '../../games/orblike/corridor';
import { hud } from '../../games/orblike/layers';
import type { Scenery } from '../../games/orblike/walls/scenery';
import { ink } from '../kit';
import { inWindow } from './view';

export const LAYER_NAMES = ['floor', 'wall area', 'wall edge', 'symbols', 'game'] as const;
export type LayerName = (typeof LAYER_NAMES)[number];

const WIDTH = 270;
const SHEET = { x: -62, y: -56, width: 124, height: 112 };
const ZOOM = 2;
/** Shows where a layer is empty. */
const PAPER = colors.fgAlt;

/** Puts the pinch in the middle of the part of the screen that the stack leaves free. */
export function lookAt(pinch: Pinch): void {
  an.camera.set({ x: pinch.x - WIDTH / 2 / ZOOM, y: Math.round(pinch.y), zoom: ZOOM });
}

/** The layers pulled apart, each with what is drawn on it. `extra` is drawn on the chosen one. */
export function drawStack(
  scenery: Scenery,
  pinch: Pinch,
  chosen: LayerName,
  extra: (layer: Layer) => void,
): void {
  const parts: Record<LayerName, () => void> = {
    floor: () => scenery.drawFloor(hud),
    'wall area': () => scenery.drawRock(hud),
    'wall edge': () => scenery.drawEdge(hud),
    symbols: () => scenery.drawSymbols(hud),
    game: () => drawPlayer(hud, pinch),
  };
  hud.rectangle(0, 0, WIDTH, an.height, colors.bg);
  LAYER_NAMES.forEach((name, index) => {
    const y = 235 - index * 50;
    const shade = name === chosen ? ink.accent : ink.text;
    hud.text(name.toUpperCase(), 92, y - 9, shade, { align: 'right', scale: 2 });
    // Turned and then squashed, a sheet seems to lie flat.
    hud.push(182, y, 0, 1, 0.38);
    hud.push(0, 0, 0.3);
    inWindow(hud, SHEET, pinch, 1, () => {
      hud.rectangle(0, -200, 480, 670, name === chosen ? PAPER : darken(PAPER, 0.72));
      parts[name]();
      if (name === chosen) extra(hud);
    });
    const { x: left, y: top, width, height } = SHEET;
    const rim = name === chosen ? ink.accent : ink.line;
    hud.roundedRectangleLine(left - 3, top - 3, width + 6, height + 6, 6, rim, { lineWidth: 4 });
    hud.pop();
    hud.pop();
  });
}

export function drawPlayer(layer: Layer, { x, y }: Pinch): void {
  layer.roundedRectangle(x - 35, Math.round(y) - 5, 10, 10, 2, colors.fg);
}
