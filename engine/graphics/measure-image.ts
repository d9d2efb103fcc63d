import { imageMeta } from 'image-meta';

/** The formats that every browser decodes in a worker. */
const FORMATS = ['png', 'jpg', 'gif', 'webp', 'bmp'];

/** An image file's size as it is shown, read from its header. Undefined if it is no such image. */
export function measureImage(bytes: Uint8Array): { width: number; height: number } | undefined {
  try {
    const { width, height, type = '', orientation = 1 } = imageMeta(bytes);
    if (!FORMATS.includes(type) || !(width > 0 && height > 0)) return undefined;
    // A phone stores an upright photograph on its side, with a note that browsers obey.
    return type === 'jpg' && orientation >= 5
      ? { width: height, height: width }
      : { width, height };
  } catch {
    return undefined;
  }
}
