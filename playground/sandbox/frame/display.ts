import type { Screen } from '../../../engine/graphics/frame';
import { packetBuffers } from '../../../engine/graphics/packet';
import type { RendererStats } from '../../../engine/graphics/renderer/renderer';
import { fitScreen } from '../../../engine/host/fit';
import type { Problem } from '../../compiler/program';
import type { Footage } from '../footage';
import type {
  FrameToRenderer,
  GraphicsTrouble,
  Outlines,
  RendererToFrame,
  Showing,
} from '../protocol';
import { Health } from './health';
import { Overlay } from './overlay';

export type Done = Omit<RendererToFrame & { type: 'done' }, 'type' | 'id'>;

export interface DisplayHost {
  onFailure(message: string): void;
  /** With nothing, the trouble is over. */
  onTrouble(trouble: GraphicsTrouble | undefined): void;
  onDrawn(stats: RendererStats): void;
}

/** The canvas and the worker that draws on it. It outlives runs, and so does its last picture. */
export class Display {
  #screen: Screen | undefined;
  #drawing = false;
  /** What waits for a busy renderer. Only the newest is shown. */
  #waiting: { showing: Showing; screen: Screen; resolve: (done: Done) => void } | undefined;
  readonly #asked = new Map<number, (done: Done) => void>();
  #lastAsked = 0;
  readonly #health = new Health((trouble) => this.host.onTrouble(trouble));
  readonly #overlay = new Overlay();
  /** Those of the newest picture, and of the one that is being drawn. */
  readonly #outlines: { newest?: Outlines; drawing?: Outlines } = {};

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly worker: Worker,
    private readonly host: DisplayHost,
  ) {
    const offscreen = canvas.transferControlToOffscreen();
    this.#post({ type: 'canvas', canvas: offscreen }, [offscreen]);
    worker.onmessage = ({ data }: MessageEvent<RendererToFrame>) => {
      if (data.type === 'failed') return host.onFailure(data.message);
      if (data.type === 'context') return this.#health.noteContext(data.lost);
      this.#asked.get(data.id)!(data);
      this.#asked.delete(data.id);
      this.#health.noteAnswer();
    };
    addEventListener('resize', () => this.#place());
    this.#watchPixelRatio();
  }

  /** Hands over frames to keep. Gives the fault, if they use a shader or image that is bad. */
  async add(
    run: number,
    reel: number,
    footage: Footage,
    keepFrom: number,
    unseen: boolean,
  ): Promise<Problem | undefined> {
    const id = ++this.#lastAsked;
    this.#post(
      { type: 'add', id, run, reel, footage, keepFrom, unseen },
      packetBuffers(footage.packet),
    );
    return (await this.#answerTo(id)).fault;
  }

  /** Shows a kept frame. Nothing comes of it if another is asked for before its turn. */
  show(showing: Showing, screen: Screen): Promise<Done> {
    return new Promise((resolve) => {
      this.#waiting?.resolve({});
      this.#waiting = { showing, screen, resolve };
      void this.#send();
    });
  }

  drop(reel: number): void {
    this.#post({ type: 'drop', reel });
  }

  /** Forgets a run's traces after a tick. */
  cut(run: number, tick: number): void {
    this.#post({ type: 'cut', run, tick });
  }

  /** Outlines belong to the last frame that was asked for, and are shown when it is. */
  outline(outlines: Outlines | undefined): void {
    this.#outlines.newest = outlines;
    if (!this.#waiting) this.#outlines.drawing = outlines;
    if (!this.#drawing) this.#overlay.show(outlines);
  }

  async #send(): Promise<void> {
    if (this.#drawing || !this.#waiting) return;
    const { showing, screen, resolve } = this.#waiting;
    this.#waiting = undefined;
    this.#drawing = true;
    this.#outlines.drawing = this.#outlines.newest;
    if (JSON.stringify(screen) !== JSON.stringify(this.#screen)) {
      this.#screen = screen;
      this.#place();
    }
    const id = ++this.#lastAsked;
    this.#post({ type: 'show', id, ...showing });
    const done = await this.#answerTo(id);
    if (done.shown) this.host.onDrawn(done.shown.stats);
    this.#overlay.show(this.#outlines.drawing);
    this.#drawing = false;
    resolve(done);
    void this.#send();
  }

  #answerTo(id: number): Promise<Done> {
    this.#health.noteQuestion();
    return new Promise((resolve) => this.#asked.set(id, resolve));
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

  #post(message: FrameToRenderer, transfer: Transferable[] = []): void {
    this.worker.postMessage(message, transfer);
  }
}
