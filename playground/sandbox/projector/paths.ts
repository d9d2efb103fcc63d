import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../../../engine/core/time';
import { Op } from '../../../engine/graphics/commands';
import { DrawList } from '../../../engine/graphics/draw-list';
import type { LayerFrame, Matrix, Screen } from '../../../engine/graphics/frame';
import type { TracePoint } from '../../../engine/ui/trace';

/** A dot every tenth of a second shows the speed. */
const FRAMES_PER_DOT = 6;
const OPACITY = { past: 0.9, future: 0.4 };
/** A step of more than this share of the screen is a jump to another place, and gets no line. */
const LEAP = 1 / 4;

interface Path extends Pick<TracePoint, 'color' | 'seconds'> {
  firstFrame: number;
  /** x and y, for each frame. */
  places: number[];
}

/** The paths of one run's traced objects, as far as any of its simulations has followed them. */
export class Paths {
  readonly #paths = new Map<number, Path>();

  add(tick: number, points: readonly TracePoint[]): void {
    const frame = tick / TICKS_PER_FRAME;
    for (const { trace, x, y, color, seconds } of points) {
      const { firstFrame = frame, places = [] } = this.#paths.get(trace) ?? {};
      if (2 * (frame - firstFrame) === places.length) places.push(x, y);
      this.#paths.set(trace, { firstFrame, places, color, seconds });
    }
  }

  /** Forgets all that comes after a tick. */
  cut(tick: number): void {
    for (const [trace, { firstFrame, places }] of this.#paths) {
      const length = 2 * (tick / TICKS_PER_FRAME - firstFrame + 1);
      if (length <= 0) this.#paths.delete(trace);
      else places.length = Math.min(places.length, length);
    }
  }

  /** The paths as seen from one tick. */
  draw(tick: number, view: Matrix, screen: Screen): LayerFrame | undefined {
    if (this.#paths.size === 0) return undefined;
    const list = new DrawList();
    for (const path of this.#paths.values())
      drawPath(list, path, tick / TICKS_PER_FRAME - path.firstFrame, view, screen.width * LEAP);
    const { width, height, filter } = screen;
    const values = list.values.slice(0, list.length);
    const rest = { strings: [], calls: [], resources: [] };
    return { name: 'traces', width, height, filter, persistent: false, values, ...rest };
  }
}

/** `now` counts frames from the path's first. */
function drawPath(list: DrawList, path: Path, now: number, view: Matrix, leap: number): void {
  const { places, color, firstFrame } = path;
  const [a, b, c, d, tx, ty] = view;
  const reach = Math.round((path.seconds * TICKS_PER_SECOND) / TICKS_PER_FRAME);
  const last = Math.min(now + reach, places.length / 2 - 1);
  const faded = (opacity: number): number =>
    color - (color & 255) + Math.round((color & 255) * opacity);
  const [past, future] = [faded(OPACITY.past), faded(OPACITY.future)];
  let [penX, penY] = [NaN, NaN];
  let hasMoved = true;
  for (let index = Math.max(0, now - reach); index <= last; index++) {
    const [worldX, worldY] = [places[2 * index], places[2 * index + 1]];
    const [x, y] = [a * worldX + c * worldY + tx, b * worldX + d * worldY + ty];
    const ink = index <= now ? past : future;
    const step = Math.hypot(x - penX, y - penY);
    // Shorter lines would pile up where an object rests, or fall between pixels.
    if (!(step < 1.5)) {
      if (step < leap) list.add(Op.line, 6, penX, penY, x, y, 1, ink);
      [penX, penY, hasMoved] = [x, y, true];
    }
    if (hasMoved && (firstFrame + index) % FRAMES_PER_DOT === 0 && Number.isFinite(x + y)) {
      list.add(Op.circle, 4, x, y, 1.5, ink);
      hasMoved = false;
    }
  }
}
