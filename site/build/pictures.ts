import { existsSync } from 'node:fs';
import { extname } from 'node:path';

const TYPES = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
  ['.avif', 'image/avif'],
  ['.svg', 'image/svg+xml'],
]);

export type PictureKind = 'logs' | 'games' | 'examples';

export interface Pictured {
  slug: string;
  /** The image file that stands for it in lists and on its social card. */
  picture?: string;
}

export const imageType = (path: string): string | undefined =>
  TYPES.get(extname(path).toLowerCase());

/** What social cards can be made of, and cannot hold a script. */
export const canBePicture = (path: string): boolean =>
  /^image\/(png|jpeg|gif)$/.test(imageType(path) ?? '');

/** A build runs no project, so a project's picture is a file beside its folder. */
export const picturePath = (folder: string): string => `${folder}.png`;

export const pictureOf = (folder: string): string | undefined =>
  [picturePath(folder)].find((path) => existsSync(path));

/** Its address below `/pictures/`. */
export const pictureFile = (kind: PictureKind, { slug, picture }: Pictured): string | undefined =>
  picture && `${kind}/${slug}${extname(picture).toLowerCase()}`;
