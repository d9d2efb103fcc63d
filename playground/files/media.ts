/** Enough to see a sound's shape, and little enough to hold a long song in memory. */
const PREVIEW_RATE = 8000;

/** Draws an image at its own size, and gives that size in words. */
export async function drawImage(bytes: Uint8Array, canvas: HTMLCanvasElement): Promise<string> {
  const bitmap = await createImageBitmap(new Blob([bytes.slice()]));
  const { width, height } = bitmap;
  Object.assign(canvas, { width, height });
  canvas.getContext('2d')!.drawImage(bitmap, 0, 0);
  bitmap.close();
  return `${width}×${height}`;
}

/** Draws a sound's waveform in the canvas's text colour, and gives its length in words. */
export async function drawSound(bytes: Uint8Array, canvas: HTMLCanvasElement): Promise<string> {
  const sound = await new OfflineAudioContext(1, 1, PREVIEW_RATE).decodeAudioData(
    bytes.slice().buffer,
  );
  const samples = sound.getChannelData(0);
  const { width, height } = Object.assign(canvas, { width: 480, height: 120 });
  const context = canvas.getContext('2d')!;
  context.fillStyle = getComputedStyle(canvas).color;
  for (let x = 0; x < width; x += 3) {
    const slice = samples.subarray(
      (x / width) * samples.length,
      ((x + 3) / width) * samples.length,
    );
    const peak = slice.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const half = Math.max(1, Math.round((peak * height) / 2));
    context.fillRect(x, height / 2 - half, 2, half * 2);
  }
  return `${sound.duration.toFixed(2)} s, ${sound.numberOfChannels === 1 ? 'mono' : 'stereo'}`;
}

/** Makes a font available to the page as `family`, until `signal` aborts. */
export async function addFont(
  bytes: Uint8Array,
  family: string,
  signal: AbortSignal,
): Promise<void> {
  const face = await new FontFace(family, bytes.slice()).load();
  if (signal.aborted) return;
  document.fonts.add(face);
  signal.addEventListener('abort', () => document.fonts.delete(face));
}

/** An address for an `<audio>`. It has a type, so that a stranger's bytes never open as a page. */
export function soundUrl(name: string, bytes: Uint8Array, signal: AbortSignal): string {
  const format = /\.wav$/i.test(name) ? 'wav' : /\.mp3$/i.test(name) ? 'mpeg' : 'ogg';
  const url = URL.createObjectURL(new Blob([bytes.slice()], { type: `audio/${format}` }));
  signal.addEventListener('abort', () => URL.revokeObjectURL(url));
  return url;
}
