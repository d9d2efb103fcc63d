import { bake } from '../../games/orblike/walls/bake';
import { PALETTES, rockColor } from '../../games/orblike/walls/palettes';
import { isOnRock, SPACING } from '../../games/orblike/walls/patterns';
import { cutTriangles, Scenery, type Ground } from '../../games/orblike/walls/scenery';
import { look } from '../../games/orblike/walls/style';
import { heading, ink } from '../kit';
import { drawOverField, drawTriangles } from './view';

export const layer = an.layer('figure');

/** A map's scenery, with the things made on the way to it that the game never shows. */
export class Workings {
  readonly scenery: Scenery;
  private readonly contours: Image;
  private readonly gradient: Image;
  private readonly triangles: Vec2[][];

  constructor(private readonly ground: Ground) {
    this.scenery = new Scenery(ground, look);
    const { field } = this.scenery;
    this.contours = an.imageFromPixels(field.columns, field.rows, (column, row) => {
      const depth = field.values[row * field.columns + column];
      const band = Math.floor(Math.abs(depth) / 12);
      const brightness = (band % 2 === 0 ? 0.85 : 0.68) / (1 + band * 0.22);
      return darken(depth < 0 ? colors.orange : colors.blue, brightness);
    });
    this.gradient = bake(field, ground.fade, look.palette).rock;
    this.triangles = cutTriangles(ground.outline, ground.bounds).rock;
  }

  drawOutline(): void {
    layer.polygonLine(this.ground.outline, colors.fg);
    for (const { x, y } of this.ground.outline) layer.circle(x, y, 2.5, colors.fg);
  }

  drawDistances(): void {
    drawOverField(layer, this.contours, this.scenery.field);
  }

  drawGradient(): void {
    drawOverField(layer, this.gradient, this.scenery.field);
  }

  /** The rock's colours from the edge outwards, over as many pixels as they take on the map. */
  drawFade(): void {
    const { fade } = this.ground;
    layer.roundedRectangle(6, 6, fade + 52, 22, 4, ink.panel);
    heading(layer, 'FADE', 28, 17, ink.text);
    for (let x = 0; x < fade; x += 2) {
      layer.rectangle(52 + x, 11, 2, 12, rockColor(PALETTES[look.palette], x / fade));
    }
    layer.rectangleLine(51, 10, fade + 2, 14, ink.faint);
  }

  drawTriangles(): void {
    drawTriangles(layer, this.triangles);
  }

  /** A disc of half the spacing round each site, so no two overlap. */
  drawSites(): void {
    for (const { x, y } of this.scenery.sites.filter((site) => site.x < 490 && isOnRock(site))) {
      layer.circle(x, y, SPACING / 2, withAlpha(colors.blue, 50));
      layer.circle(x, y, 1.5, colors.blue);
    }
  }
}

/** Shows one of several pictures, and wipes from each to the next. */
export class Slides<Name extends string> {
  private shown: Name | undefined;
  private before: Name | undefined;
  private since = 0;

  constructor(
    private readonly names: readonly Name[],
    private readonly slides: Record<Name, () => void>,
  ) {}

  show(name: Name): void {
    if (name !== this.shown) [this.before, this.shown, this.since] = [this.shown, name, an.time];
    const wipe = an.width * ease.cubicInOut(Math.min(1, (an.time - this.since) / 0.9));
    if (this.before && wipe < an.width) {
      layer.stencilMask();
      layer.rectangle(0, 0, wipe, an.height, colors.white);
      layer.stencilTestInverse();
      this.slides[this.before]();
      layer.stencilTest();
      this.slides[name]();
      layer.stencilOff();
      layer.rectangle(wipe - 1, 0, 2, an.height, colors.fg);
    } else this.slides[name]();

    layer.roundedRectangle(170, 230, 140, 34, 4, ink.panel);
    heading(layer, name.toUpperCase(), 240, 243);
    this.names.forEach((each, index) => {
      const x = 240 + (index - this.names.length / 2) * 16;
      layer.rectangle(x + 1, 256, 14, 3, each === name ? ink.accent : ink.line);
    });
  }
}
