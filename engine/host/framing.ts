import { fitScreen, type Size } from './fit';

/** Styles a canvas in someone's own page: crisp pixels, touches, and if asked a size that fits an element. */
export class Framing {
  readonly #ownStyle: string;
  readonly #observer: ResizeObserver | undefined;
  #screen: Size | undefined;
  #box: DOMRectReadOnly | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly fit: HTMLElement | undefined,
  ) {
    this.#ownStyle = canvas.style.cssText;
    canvas.style.imageRendering ||= 'pixelated';
    if (!fit) return;
    // A canvas that gave its element a size would otherwise keep it from shrinking.
    Object.assign(canvas.style, { display: 'block', maxWidth: '100%' });
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.#box = contentRect;
      this.#place();
    });
    this.#observer.observe(fit);
  }

  update(screen: Size, usesPointer: boolean): void {
    this.canvas.style.touchAction = usesPointer ? 'none' : '';
    if (screen === this.#screen) return;
    this.#screen = screen;
    this.#place();
  }

  dispose(): void {
    this.#observer?.disconnect();
    this.canvas.style.cssText = this.#ownStyle;
  }

  #place(): void {
    if (!this.#screen || !this.#box) return;
    const { left, top, width, height, imageRendering } = fitScreen(
      this.#screen,
      this.#box,
      devicePixelRatio,
    );
    Object.assign(this.canvas.style, {
      translate: 'none',
      width: `${width}px`,
      height: `${height}px`,
      imageRendering,
    });
    // The element's own layout may have put the canvas anywhere, so the shift is from there.
    const [own, outer] = [this.canvas, this.fit!].map((each) => each.getBoundingClientRect());
    const x = outer.left + this.fit!.clientLeft + this.#box.left + left - own.left;
    const y = outer.top + this.fit!.clientTop + this.#box.top + top - own.top;
    this.canvas.style.translate = `${x}px ${y}px`;
  }
}
