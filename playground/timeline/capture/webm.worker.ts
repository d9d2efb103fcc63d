import { expose } from 'comlink';
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';
import { checkFileSize, scaledSize } from './clip';
import { Easel } from './easel';
import type { Encoder } from './encoder';

const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
let easel: Easel;
let source: CanvasSource;
let frameSeconds: number;
let count = 0;
let bytes = 0;

expose({
  async start(gameSize, { scale, rate: frameRate }) {
    const size = scaledSize(gameSize, scale);
    const quality = new Quality('very-high');
    const wanted = { ...size, quality, frameRate };
    const codec = await getFirstEncodableVideoCodec(['vp9', 'vp8', 'av1'], wanted);
    if (!codec) {
      throw new Error(
        `This browser cannot encode a WebM video of ${size.width}×${size.height}. Save a GIF instead.`,
      );
    }
    easel = new Easel(size);
    frameSeconds = 1 / frameRate;
    source = new CanvasSource(easel.context.canvas, {
      codec,
      quality,
      onEncodedPacket: ({ byteLength }) => (bytes += byteLength),
    });
    output.addVideoTrack(source, { frameRate });
    await output.start();
  },
  async add(picture) {
    easel.paint(picture);
    await source.add(count++ * frameSeconds, frameSeconds);
    checkFileSize(bytes);
  },
  async finish() {
    await output.finalize();
    return new Blob([output.target.buffer!], { type: 'video/webm' });
  },
} satisfies Encoder);
