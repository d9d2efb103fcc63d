import type { Screen } from '../../../engine/graphics/frame';
import type { RunEvent, Showing, Shown } from '../protocol';
import { shareThumbnail } from '../thumbnails';
import type { Display } from './display';
import type { Simulator } from './simulator';

/** A long seek shows where it has got to this often, if that makes a new thumbnail. */
const GLIMPSE_MS = 300;

export interface ViewerHost {
  display: Pick<Display, 'show'>;
  devices: { screen: Pick<Screen, 'width' | 'height'> };
  run: number;
  emit(event: RunEvent): void;
}

/** Shows one run's frames, and sends the page thumbnails of them as it goes. */
export class Viewer {
  #thumbnails: number[] = [];
  #nextGlimpseAt = 0;

  constructor(
    private readonly host: ViewerHost,
    private readonly tape: { readonly length: number },
  ) {}

  /** Gives nothing if another frame took its turn, or if it is at fault. */
  async show(
    simulator: Simulator,
    tick: number,
    wants: Showing['wants'] = {},
  ): Promise<Shown | undefined> {
    const { display, devices, run, emit } = this.host;
    const screen = simulator.screenAt(tick);
    if (!screen) return undefined;
    devices.screen = screen;
    this.#nextGlimpseAt = performance.now() + GLIMPSE_MS;
    const thumbnail = this.#lacksThumbnail(tick);
    const showing = { run, reel: simulator.reel, tick, wants: { ...wants, thumbnail } };
    const { shown, fault } = await display.show(showing, screen);
    if (fault) simulator.failToDraw(tick, fault);
    if (shown?.thumbnail && tick <= this.tape.length && this.#lacksThumbnail(tick)) {
      this.#thumbnails.push(tick);
      emit({ type: 'thumbnail', tick, picture: shown.thumbnail });
    }
    return shown;
  }

  /** Puts off the first glimpse of a seek, so that a quick one goes straight to its frame. */
  beginSeek(): void {
    this.#nextGlimpseAt = performance.now() + GLIMPSE_MS;
  }

  glimpse(simulator: Simulator): void {
    const { tick } = simulator;
    if (performance.now() >= this.#nextGlimpseAt && this.#lacksThumbnail(tick))
      void this.show(simulator, tick);
  }

  cut(tick: number): void {
    this.#thumbnails = this.#thumbnails.filter((each) => each <= tick);
  }

  #lacksThumbnail(tick: number): boolean {
    const { length } = this.tape;
    return !this.#thumbnails.some((each) => shareThumbnail(each, tick, length));
  }
}
