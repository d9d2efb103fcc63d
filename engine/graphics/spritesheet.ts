import { checkWhole } from '../core/check';
import { internal } from '../core/internal';
import type { Image } from './image';
import type { Filter } from './resources';

/** How the frames of a spritesheet are laid out. */
export interface SpritesheetOptions {
  /** For a sheet that is given as a path. An image has its own. @defaultValue the screen's */
  filter?: Filter;
  /** Pixels between the image's edge and the frames. @defaultValue 0 */
  margin?: number;
  /** Pixels between one frame and the next. @defaultValue 0 */
  spacing?: number;
}

/** An image cut into equal frames, numbered from 0 along each row. Get one from {@link Engine.spritesheet}. */
export class Spritesheet {
  /** The whole sheet. */
  readonly image: Image;
  /** In pixels. */
  readonly frameWidth: number;
  /** In pixels. */
  readonly frameHeight: number;
  /** How many frames a row has. */
  readonly columns: number;
  /** How many frames there are in all. */
  readonly frames: number;
  /** @internal */
  readonly [internal]: { margin: number; spacing: number };

  /** @internal */
  constructor(image: Image, frameWidth: number, frameHeight: number, options: SpritesheetOptions) {
    const { margin = 0, spacing = 0 } = options;
    checkWhole('spritesheet', 'margin', margin, 0);
    checkWhole('spritesheet', 'spacing', spacing, 0);
    checkWhole('spritesheet', 'frameWidth', frameWidth, 1, image.width - margin);
    checkWhole('spritesheet', 'frameHeight', frameHeight, 1, image.height - margin);
    const fitting = (size: number, frame: number): number =>
      Math.floor((size - margin + spacing) / (frame + spacing));
    this.image = image;
    this.frameWidth = frameWidth;
    this.frameHeight = frameHeight;
    this.columns = fitting(image.width, frameWidth);
    this.frames = this.columns * fitting(image.height, frameHeight);
    this[internal] = { margin, spacing };
  }
}
