import { HALF, halves, LEFT, RIGHT } from '../kit';
import { DROP, outlineShader, paint, shadowShader } from './look';

/** A small screen with layers of its own, so that two ways of rendering can stand side by side. */
export class Pane {
  readonly game: Layer;
  readonly shadow: Layer;
  readonly outline: Layer;
  readonly ui: Layer;
  /** What the layers are put together on. */
  readonly screen: Layer;

  constructor(name: string, options: LayerOptions = HALF) {
    const make = (part: string): Layer => an.layer(`${name} ${part}`, options);
    this.game = make('game');
    this.shadow = make('shadow');
    this.outline = make('outline');
    this.ui = make('ui');
    this.screen = make('screen');
  }

  /** Puts this point at the top left, for whatever is drawn in the rest of the tick. */
  scrollTo({ x, y }: Vec2): void {
    this.game.push(-x, -y);
    this.ui.push(-x, -y);
  }

  /** Renders, derives and composites. The ui layer goes on last, through `uiShader` if given. */
  render(uiShader?: Shader): void {
    this.game.render();
    this.ui.render();
    this.shadow.drawFrom(this.game, shadowShader);
    this.outline.drawFrom(this.game, outlineShader);
    this.composite();
    this.screen.drawFrom(this.ui, uiShader);
  }

  /** Stacks the ground, shadow, outline and game, whatever they hold just now. */
  composite(): void {
    const { screen } = this;
    const [x, y] = [screen.width / 2, screen.height / 2];
    screen.clear();
    screen.rectangle(0, 0, screen.width, screen.height, paint.ground);
    screen.image(this.shadow, x + DROP, y + DROP);
    screen.image(this.outline, x, y);
    screen.image(this.game, x, y);
    screen.render();
  }
}

/** Draws a layer on the pale ground, centred on a point and with its corners rounded. */
export function showPicture(stage: Layer, picture: Layer, { x, y }: Vec2): void {
  const { width, height } = picture;
  stage.stencilMask();
  stage.roundedRectangle(x - width / 2, y - height / 2, width, height, 4, colors.white);
  stage.stencilTest();
  stage.rectangle(x - width / 2, y - height / 2, width, height, paint.ground);
  stage.image(picture, x, y);
  stage.stencilOff();
}

/** Puts two panes on the screen, each under its title. */
export function showPanes(
  panes: [Pane, Pane],
  titles: [string, string],
  shades?: [Color, Color],
): void {
  const stage = an.layer('stage');
  halves(stage, titles, shades);
  showPicture(stage, panes[0].screen, LEFT);
  showPicture(stage, panes[1].screen, RIGHT);
  stage.render();
  stage.draw();
}
