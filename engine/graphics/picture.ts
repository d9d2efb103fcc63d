import { reject } from '../core/check';
import { internal } from '../core/internal';
import type { Image } from './image';
import type { Layer } from './layer';
import type { LayerState } from './layer-state';
import type { PictureResource } from './resources';

/** Anything that can be drawn as an image or read by a shader. A layer gives what was last rendered on it. */
export type Picture = Image | Layer;

export function checkPicture(call: string, name: string, picture: Picture): PictureResource {
  const resource = picture?.[internal]?.resource;
  if (resource?.kind === 'image' || resource?.kind === 'layer') return resource;
  return reject(call, name, 'an image, as from an.image or emoji, or a layer', picture);
}

/** The number by which a layer's commands refer to a picture. */
export function pictureIndex(call: string, name: string, picture: Picture, on: LayerState): number {
  const resource = checkPicture(call, name, picture);
  if (resource === on.resource) {
    throw new Error(`${call}: layer '${resource.name}' cannot be read while it is drawn on`);
  }
  // The other layer has a picture only in drawn ticks, and then only its latest.
  if (resource.kind === 'layer' && on.options.persistent && !on.compositor.composing) {
    throw new Error(
      `${call}: layer '${resource.name}' can be put on the persistent layer '${on.resource.name}' only in the script's exported draw()`,
    );
  }
  return on.list.indexOf(resource);
}
