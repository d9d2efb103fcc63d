import { heading, ink, panel } from '../kit';
import { paint } from './look';

/** One way of getting a translucent colour from a layer to the screen. */
export interface Recipe {
  title: string;
  /** How much of the blue, and of the ground, reach the screen at an alpha from 0 to 1. */
  shares: (alpha: number) => { blue: number; ground: number };
  /** The faults, if any, in drawing on the layer and in compositing it. */
  drawing?: Shader;
  compositing?: Shader;
}

const WIDTH = 128;
/** The pixels that stand for 100%, and the y of 0%. */
const WHOLE = 104;
const BASE = 172;
const RAMP = { top: 180, height: 44 };

/** Charts a recipe's shares at every alpha, over a ramp that is really blended that way. */
export function chartShares(stage: Layer, recipe: Recipe, slot: number, alpha: number): void {
  const middle = 82 + slot * 158;
  const { blue, ground } = recipe.shares(alpha / 255);
  const total = Math.round(100 * (blue + ground));
  const verdict = total === 100 ? ink.fixed : ink.broken;
  panel(stage, middle - 75, 32, 150, 230);
  heading(stage, recipe.title, middle, 17);
  heading(stage, `${total}%`, middle, 245, verdict);

  stage.push(middle - WIDTH / 2, 0);
  for (let x = 0; x < WIDTH; x++) column(stage, x, recipe);
  for (let x = -4; x < WIDTH + 4; x += 6) stage.rectangle(x, BASE - WHOLE - 1, 4, 1, ink.text);
  if (slot === 0) heading(stage, '100%', 16, BASE - WHOLE - 10, ink.text);
  ramp(stage, recipe);

  const x = Math.round((alpha / 255) * WIDTH);
  const top = BASE - WHOLE * (blue + ground);
  stage.rectangle(x - 1, top, 2, BASE - top, ink.accent);
  stage.circle(x, top, 4, ink.accent);
  const foot = RAMP.top + RAMP.height;
  stage.triangle(x, foot - 4, x + 5, foot + 5, x - 5, foot + 5, ink.accent);
  heading(stage, 'ground', 32, BASE - WHOLE + 26, paint.slate);
  heading(stage, 'blue', WIDTH - 20, BASE - 12, colors.white);
  stage.pop();
}

export function sharesInWords(recipe: Recipe, alpha: number): string {
  const { blue, ground } = recipe.shares(alpha / 255);
  return `${Math.round(100 * blue)}% + ${Math.round(100 * ground)}%`;
}

/** The two shares, stacked, with red for whatever they go over or under 100% by. */
function column(stage: Layer, x: number, { shares }: Recipe): void {
  const { blue, ground } = shares((x + 0.5) / WIDTH);
  const band = (from: number, to: number, shade: Color): void => {
    const [low, high] = [from, to].map((share) => Math.round(share * WHOLE));
    if (high > low) stage.rectangle(x, BASE - high, 1, high - low, shade);
  };
  band(0, blue, paint.blue);
  band(blue, blue + ground, paint.ground);
  band(1, blue + ground, ink.broken);
  band(blue + ground, 1, darken(ink.broken, 0.45));
}

function ramp(stage: Layer, { title, drawing, compositing }: Recipe): void {
  const { top, height } = RAMP;
  const layer = an.layer(title, { width: WIDTH, height });
  layer.setShader(drawing);
  for (let x = 0; x < WIDTH; x++) {
    layer.rectangle(x, 0, 1, height, withAlpha(paint.blue, x * 2));
  }
  layer.render();

  stage.rectangle(0, top, WIDTH, height, paint.ground);
  stage.setShader(compositing);
  stage.image(layer, WIDTH / 2, top + height / 2);
  stage.setShader();
}
