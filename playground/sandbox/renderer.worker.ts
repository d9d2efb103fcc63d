import { Renderer } from '../../engine/graphics/renderer/renderer';
import type { FrameToRenderer, RendererToFrame } from './protocol';

let renderer: Renderer | undefined;

addEventListener('message', ({ data }: MessageEvent<FrameToRenderer>) => {
  try {
    if (data.type === 'canvas') {
      renderer = new Renderer(data.canvas);
    } else {
      renderer?.draw(data.frame);
      reply({ type: 'drawn' });
    }
  } catch (error) {
    reply({ type: 'failed', message: (error as Error).message });
  }
});

function reply(message: RendererToFrame): void {
  postMessage(message);
}
