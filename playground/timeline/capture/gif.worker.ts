import { expose } from 'comlink';
import { Easel } from './easel';
import type { Encoder } from './encoder';
import { GifWriter } from './gif';

let easel: Easel;
let writer: GifWriter;

expose({
  async start(size, { scale, rate }) {
    easel = new Easel(size);
    writer = new GifWriter(size, scale, rate);
  },
  async add(picture) {
    easel.paint(picture);
    const { width, height } = easel.context.canvas;
    writer.add(new Uint32Array(easel.context.getImageData(0, 0, width, height).data.buffer));
  },
  finish: async () => new Blob([writer.finish()], { type: 'image/gif' }),
} satisfies Encoder);
