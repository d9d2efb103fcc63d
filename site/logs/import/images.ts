import { imageMeta } from 'image-meta';
import { digest } from '../../build/digest';

const TYPES: Record<string, string> = { png: 'png', jpg: 'jpeg', gif: 'gif', webp: 'webp' };

/** Gives an image a place, and says how a log is to name it. */
export type ImageStore = (bytes: Buffer, extension: string) => string;

export const inlineImage: ImageStore = (bytes, extension) =>
  `data:image/${TYPES[extension]};base64,${bytes.toString('base64')}`;

/** Images by their paths from the log. Each is named after its bytes, so logs can be renamed and never clash. */
export class ImageFiles extends Map<string, Buffer> {
  readonly store: ImageStore = (bytes, extension) => {
    const path = `images/${digest([bytes])}.${extension}`;
    this.set(path, bytes);
    return path;
  };
}

/** Stores a `data:` address by what its bytes are, which is not always what it says. Nothing else is an image. */
export function placeImage(address: string, store: ImageStore): string[] {
  const bytes = Buffer.from(address.slice(address.indexOf(',') + 1), 'base64');
  let type;
  try {
    ({ type } = imageMeta(bytes));
  } catch {
    return [];
  }
  return type && type in TYPES ? [store(bytes, type)] : [];
}
