import type { Frame } from '../../../engine/graphics/frame';
import type { Footage } from '../../../playground/sandbox/footage';
import { Paths } from '../../../playground/sandbox/projector/paths';

const pathsOfRun = new WeakMap<Worker, Paths>();

/** Puts a run's traces so far over the last frame of its latest footage, as the player would. */
export function drawTraces(run: Worker, { tick, traces, labels }: Footage, frame: Frame): void {
  const paths = pathsOfRun.get(run) ?? new Paths();
  pathsOfRun.set(run, paths);
  for (const [at, points] of traces) paths.add(at, points);
  const overlay = paths.draw(tick, labels.at(-1)!.still!.view, frame.screen);
  if (!overlay) return;
  const layer = frame.layers.push(overlay) - 1;
  frame.passes.push(
    { type: 'render', layer, from: 0, to: overlay.values.length, clear: true },
    { type: 'draw', layer, x: 0, y: 0 },
  );
}
