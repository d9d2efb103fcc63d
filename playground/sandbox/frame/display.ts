import type { Screen } from '../../../engine/graphics/frame';
import { outlastsItsPicture, packetBuffers, type Packet } from '../../../engine/graphics/packet';
import type { RendererStats } from '../../../engine/graphics/renderer/renderer';
import { fitScreen } from '../../../engine/host/fit';
import type { Problem } from '../../compiler/program';
import type { FrameToRenderer, Outlines, RendererToFrame } from '../protocol';
import { Overlay } from './overlay';

/** A renderer that is this many packets behind holds the game back. */
const MAX_WAITING = 20;

/** The canvas and the worker that draws on it. It outlives runs, and so does its last picture. */
export class Display {
  #screen: Screen | undefined;
  #drawing = false;
  /** What waits for a busy renderer. Only the newest is shown. */
  #waiting: Packet[] = [];
  #run = 0;
  #onFault: (problem: Problem) => void = () => {};
  readonly #checks = new Map<number, (fault: Problem | undefined) => void>();
  #lastCheck = 0;
  readonly #overlay = new Overlay();
  /** Those of the newest picture, and of the one that is being drawn. */
  readonly #outlines: { newest?: Outlines; drawing?: Outlines } = {};

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly worker: Worker,
    onFailure: (message: string) => void,
    onDrawn: (stats: RendererStats) => void,
  ) {
    const offscreen = canvas.transferControlToOffscreen();
    this.#post({ type: 'canvas', canvas: offscreen }, [offscreen]);
    worker.onmessage = ({ data }: MessageEvent<RendererToFrame>) => {
      if (data.type === 'checked') {
        this.#checks.get(data.id)!(data.fault);
        return void this.#checks.delete(data.id);
      }
      if (data.type === 'failed') onFailure(data.message);
      else if (data.fault && data.run === this.#run) this.#onFault(data.fault);
      else if (data.stats) onDrawn(data.stats);
      this.#overlay.show(this.#outlines.drawing);
      this.#drawing = false;
      this.#send();
    };
    addEventListener('resize', () => this.#place());
    this.#watchPixelRatio();
  }

  get behind(): boolean {
    return this.#waiting.length >= MAX_WAITING;
  }

  /** Starts on another run. `onFault` hears of a shader or image of its that cannot be used. */
  beginRun(onFault: (problem: Problem) => void): void {
    this.#run++;
    this.#waiting = [];
    this.#onFault = (problem) => {
      this.#waiting = [];
      onFault(problem);
    };
  }

  /** Finds the fault that showing these would meet, and leaves the picture alone. */
  async check(packets: Packet[]): Promise<Problem | undefined> {
    const resources = packets
      .flatMap(({ added }) => added)
      .filter(
        (each) => each.kind === 'shader' || (each.kind === 'image' && each.source.type === 'file'),
      );
    if (resources.length === 0) return undefined;
    const id = ++this.#lastCheck;
    this.#post({ type: 'check', id, resources }, []);
    return new Promise((resolve) => this.#checks.set(id, resolve));
  }

  show(...packets: Packet[]): void {
    this.#waiting = [...this.#waiting.filter(outlastsItsPicture), ...packets];
    this.#send();
  }

  /** Outlines belong to the last packet that was given, and are shown when it is. */
  outline(outlines: Outlines | undefined): void {
    this.#outlines.newest = outlines;
    if (this.#waiting.length === 0) this.#outlines.drawing = outlines;
    if (!this.#drawing) this.#overlay.show(outlines);
  }

  #send(): void {
    if (this.#drawing || this.#waiting.length === 0) return;
    this.#drawing = true;
    this.#outlines.drawing = this.#outlines.newest;
    const packets = this.#waiting.splice(0);
    const { screen } = packets.at(-1)!.frames.at(-1)!;
    if (JSON.stringify(screen) !== JSON.stringify(this.#screen)) {
      this.#screen = screen;
      this.#place();
    }
    this.#post({ type: 'draw', run: this.#run, packets }, packets.flatMap(packetBuffers));
  }

  #place(): void {
    if (!this.#screen) return;
    const box = { width: innerWidth, height: innerHeight };
    const { left, top, width, height, imageRendering } = fitScreen(
      this.#screen,
      box,
      devicePixelRatio,
    );
    for (const { style } of [this.canvas, this.#overlay.element]) {
      Object.assign(style, {
        left: `${left}px`,
        top: `${top}px`,
        width: `${width}px`,
        height: `${height}px`,
        imageRendering,
      });
    }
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
