import { TICKS_PER_FRAME } from '../../../engine/core/time';
import type { Player } from '../../player/player';
import type { PlayerView } from '../../player/view';
import { playheadOf } from '../playhead';
import { scaledSize, ticksOf, type Clip, type Size } from './clip';
import { Easel } from './easel';
import type { Encoder } from './encoder';

export interface Captured extends Size {
  file: Blob;
}

export interface Filming {
  encoder: Encoder;
  signal: AbortSignal;
  onProgress(framesDone: number): void;
}

const DISTURBED = 'The clip was not finished, because the game was played, moved or changed.';

/** The tick of the picture on show. The frame that a run broke on has none. */
export function shownTick(view: PlayerView): number {
  const broke = view.problem && !view.seeking;
  return Math.max(0, playheadOf(view) - (broke ? TICKS_PER_FRAME : 0));
}

export async function captureFrame({ timeline, view }: Player, scale: number): Promise<Captured> {
  const picture = await timeline.pictureAt(shownTick(view));
  const size = scaledSize(picture, scale);
  const easel = new Easel(size);
  easel.paint(picture);
  return { ...size, file: await easel.context.canvas.convertToBlob() };
}

/**
 * Draws each frame while the one before is encoded, so two are held at most. Then the playhead goes
 * back, unless the reader has taken it elsewhere.
 */
export async function captureClip(
  player: Player,
  clip: Clip,
  { encoder, signal, onProgress }: Filming,
): Promise<Captured> {
  const { project } = player.view;
  const home = playheadOf(player.view);
  const cancelled = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
  });
  cancelled.catch(() => {});

  let asked: number;
  const isUndisturbed = (): boolean => {
    const { view } = player;
    const isSame = view.project === project && !view.starting;
    return (
      isSame &&
      playheadOf(view) === asked &&
      (view.state === 'paused' || view.seeking !== undefined)
    );
  };
  const pictureAt = (at: number): Promise<ImageBitmap> =>
    player.timeline.pictureAt((asked = at)).catch((cause: unknown) => {
      throw new Error(player.view.problem?.message ?? DISTURBED, { cause });
    });

  const ticks = ticksOf(clip);
  try {
    let picture = await Promise.race([cancelled, pictureAt(ticks[0])]);
    const size = scaledSize(picture, clip.scale);
    const { width, height } = picture;
    await Promise.race([cancelled, encoder.start({ width, height }, clip)]);
    for (const [done, next] of ticks.slice(1).entries()) {
      if (!isUndisturbed()) throw new Error(DISTURBED);
      const both = Promise.all([pictureAt(next), encoder.add(picture)]);
      [picture] = await Promise.race([cancelled, both]);
      onProgress(done + 1);
    }
    const file = encoder.add(picture).then(() => encoder.finish());
    return { ...size, file: await Promise.race([cancelled, file]) };
  } finally {
    if (isUndisturbed()) player.timeline.seek(home);
  }
}
