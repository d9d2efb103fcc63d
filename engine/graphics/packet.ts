import type { Frame } from './frame';
import { Recent } from './recent';
import type { Resource } from './resources';

/** Frames on their way to another thread. A resource travels once, and after that as its id. */
export interface Packet {
  added: Resource[];
  frames: Frame<number>[];
  dropped: number[];
}

/** Packs one run's frames. An {@link Unpacker} must get every packet, in order. */
export class Packer {
  readonly #sent = new Recent<number>();

  pack(frames: Frame[]): Packet {
    const added: Resource[] = [];
    const send = (resource: Resource): number => (added.push(resource), resource.id);
    const packed = frames.map((frame) => mapResources(frame, (each) => this.#sent.use(each, send)));
    return { added, frames: packed, dropped: this.#sent.endFrame() };
  }
}

export class Unpacker {
  readonly #known = new Map<number, Resource>();

  unpack({ added, frames, dropped }: Packet): Frame[] {
    for (const resource of added) this.#known.set(resource.id, resource);
    const unpacked = frames.map((frame) => mapResources(frame, (id) => this.#known.get(id)!));
    for (const id of dropped) this.#known.delete(id);
    return unpacked;
  }
}

/** The buffers to transfer when posting a packet. */
export function packetBuffers({ frames }: Packet): ArrayBuffer[] {
  return [...new Set(frames.flatMap(({ layers }) => layers.map(({ values }) => values.buffer)))];
}

function mapResources<From, To>(frame: Frame<From>, convert: (resource: From) => To): Frame<To> {
  const layers = frame.layers.map((layer) => ({
    ...layer,
    resources: layer.resources.map(convert),
  }));
  return { ...frame, layers, fresh: frame.fresh.map(convert) };
}
