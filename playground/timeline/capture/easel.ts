import type { Size } from './clip';

/** A canvas that takes a game's pictures, enlarged without smoothing. */
export class Easel {
  readonly context: OffscreenCanvasRenderingContext2D;

  constructor({ width, height }: Size) {
    const canvas = new OffscreenCanvas(width, height);
    this.context = canvas.getContext('2d', { willReadFrequently: true })!;
    this.context.imageSmoothingEnabled = false;
  }

  /** Closes the picture. One of another shape, from a game that changed its screen, gets black bars. */
  paint(picture: ImageBitmap): void {
    const { width, height } = this.context.canvas;
    const scale = Math.min(width / picture.width, height / picture.height);
    const [wide, high] = [picture.width * scale, picture.height * scale];
    this.context.fillRect(0, 0, width, height);
    this.context.drawImage(picture, (width - wide) >> 1, (height - high) >> 1, wide, high);
    picture.close();
  }
}
