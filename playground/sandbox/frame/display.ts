import { frameBuffers, type Frame, type Screen } from '../../../engine/graphics/frame';
import { fitScreen } from '../../../engine/host/fit';
import type { FrameToRenderer, RendererToFrame } from '../protocol';

/** The canvas and the worker that draws on it. It outlives runs, and so does its last picture. */
export class Display {
  #screen: Screen | undefined;
  #drawing = false;
  /** Only the newest frame waits for a busy renderer. */
  #next: Frame | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly worker: Worker,
    onFailure: (message: string) => void,
  ) {
    const offscreen = canvas.transferControlToOffscreen();
    this.#post({ type: 'canvas', canvas: offscreen }, [offscreen]);
    worker.onmessage = ({ data }: MessageEvent<RendererToFrame>) => {
      if (data.type === 'failed') onFailure(data.message);
      this.#drawing = false;
      if (this.#next) this.show(this.#next);
    };
    addEventListener('resize', () => this.#place());
    this.#watchPixelRatio();
  }

  show(frame: Frame): void {
    this.#next = this.#drawing ? frame : undefined;
    if (this.#drawing) return;
    this.#drawing = true;
    if (JSON.stringify(frame.screen) !== JSON.stringify(this.#screen)) {
      this.#screen = frame.screen;
      this.#place();
    }
    this.#post({ type: 'draw', frame }, frameBuffers(frame));
  }

  #place(): void {
    if (!this.#screen) return;
    const box = { width: innerWidth, height: innerHeight };
    const { left, top, width, height, scale } = fitScreen(this.#screen, box, devicePixelRatio);
    Object.assign(this.canvas.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${width}px`,
      height: `${height}px`,
      // Shrinking by nearest pixel would drop whole lines.
      imageRendering: scale >= 1 ? 'pixelated' : 'auto',
    });
    const rgb = (this.#screen.background >>> 8).toString(16).padStart(6, '0');
    document.body.style.background = `#${rgb}`;
  }

  #watchPixelRatio(): void {
    const onChange = (): void => {
      this.#place();
      this.#watchPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', onChange, { once: true });
  }

  #post(message: FrameToRenderer, transfer: Transferable[]): void {
    this.worker.postMessage(message, transfer);
  }
}
