import { hashFrame } from '../../engine/graphics/hash-frame';
import { ResourceFault } from '../../engine/graphics/renderer/fault';
import { Renderer } from '../../engine/graphics/renderer/renderer';
import { Paths } from './projector/paths';
import { Reel } from './projector/reel';
import { THUMBNAIL_SIZE } from './thumbnails';
import type { FrameToRenderer, RendererToFrame, Shown } from './protocol';

type Message<Type> = FrameToRenderer & { type: Type };

let screen: { canvas: OffscreenCanvas; renderer: Renderer };
const reels = new Map<number, Reel>();
/** By run. A run's simulations all follow the same paths, some further than others. */
const paths = new Map<number, Paths>();
let work = Promise.resolve();

/** Makes this thread the renderer's worker. */
export function serveRenderer(): void {
  addEventListener('message', ({ data }: MessageEvent<FrameToRenderer>) => {
    // Decoding an image waits, and no later message may overtake it.
    work = work
      .then(() => receive(data))
      .catch((error: Error) => reply({ type: 'failed', message: error.message }));
  });
}

async function receive(message: FrameToRenderer): Promise<void> {
  switch (message.type) {
    case 'canvas':
      screen = { canvas: message.canvas, renderer: new Renderer(message.canvas) };
      screen.canvas.addEventListener('webglcontextlost', () =>
        reply({ type: 'context', lost: true }),
      );
      screen.canvas.addEventListener('webglcontextrestored', () =>
        reply({ type: 'context', lost: false }),
      );
      return;
    case 'add':
      return answer(message.id, add(message));
    case 'show':
      return answer(message.id, show(message));
    case 'cut':
      if (message.tick === 0) return void paths.delete(message.run);
      return paths.get(message.run)?.cut(message.tick);
    case 'drop':
      return drop(message.reel);
  }
}

/** While its run goes on, the textures and shaders are about to be needed again. */
function drop(id: number): void {
  const run = reels.get(id)?.run;
  if (!reels.delete(id)) return;
  if (![...reels.values()].some((reel) => reel.run === run)) screen.renderer.release();
}

async function add({
  run,
  reel: id,
  footage,
  keepFrom,
  unseen,
}: Message<'add'>): Promise<undefined> {
  for (const [tick, points] of footage.traces) {
    if (!paths.has(run)) paths.set(run, new Paths());
    paths.get(run)!.add(tick, points);
  }
  if (footage.labels.length === 0) return;
  if (!reels.has(id)) reels.set(id, new Reel(run));
  const reel = reels.get(id)!;
  const frames = reel.add(footage, keepFrom);
  await screen.renderer.prepare(footage.packet.added);
  // Painting for a simulation that nobody is waiting for would hold up the frames that they are.
  if (unseen && !reel.history.overweight) return;
  if (reel.history.overdue) reel.borrowFrom(reels.values(), footage.tick);
  screen.renderer.catchUp(reel.history, frames.at(-1)!.screen);
}

async function show({ run, reel: id, tick, wants }: Message<'show'>): Promise<Shown | undefined> {
  const { canvas, renderer } = screen;
  const reel = reels.get(id);
  const still = reel?.stills.get(tick);
  if (!reel || !still) return undefined;
  const { frame, view, hashStart, readouts } = still;
  const overlay = paths.get(run)?.draw(tick, view, frame.screen);
  reel.borrowFrom(reels.values(), tick);
  renderer.show({ history: reel.history, tick, frame, overlay });
  const scale = Math.min(1, THUMBNAIL_SIZE / Math.max(canvas.width, canvas.height));
  const small = {
    resizeWidth: Math.ceil(canvas.width * scale),
    resizeHeight: Math.ceil(canvas.height * scale),
    resizeQuality: 'medium',
  } as const;
  // Both are asked for at once, since the canvas is cleared as soon as it has been shown.
  // A lost context has no picture to give.
  const [picture, thumbnail] = await Promise.all([
    wants.picture ? createImageBitmap(canvas).catch(() => undefined) : undefined,
    wants.thumbnail ? createImageBitmap(canvas, small).catch(() => undefined) : undefined,
  ]);
  const hash = wants.hash ? hashFrame(hashStart, frame) : undefined;
  return { stats: renderer.stats, readouts, hash, picture, thumbnail };
}

async function answer(id: number, task: Promise<Shown | undefined>): Promise<void> {
  try {
    reply({ type: 'done', id, shown: await task });
  } catch (error) {
    if (!(error instanceof ResourceFault)) throw error;
    reply({ type: 'done', id, fault: { message: error.message, stack: error.lines } });
  }
}

function reply(message: RendererToFrame): void {
  const { picture, thumbnail } = (message.type === 'done' && message.shown) || {};
  postMessage(message, { transfer: [picture ?? [], thumbnail ?? []].flat() });
}
