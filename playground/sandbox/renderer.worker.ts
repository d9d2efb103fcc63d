import { Unpacker } from '../../engine/graphics/packet';
import { ResourceFault } from '../../engine/graphics/renderer/fault';
import { Renderer } from '../../engine/graphics/renderer/renderer';
import type { FrameToRenderer, RendererToFrame } from './protocol';

let renderer: Renderer | undefined;
let current: { run: number; unpacker: Unpacker } | undefined;

addEventListener('message', ({ data }: MessageEvent<FrameToRenderer>) => {
  receive(data).catch((error: Error) => reply({ type: 'failed', message: error.message }));
});

async function receive(message: FrameToRenderer): Promise<void> {
  if (message.type === 'canvas') return void (renderer = new Renderer(message.canvas));
  const { run, packets } = message;
  if (current?.run !== run) {
    current = { run, unpacker: new Unpacker() };
    renderer?.reset();
  }
  const { unpacker } = current;
  try {
    await renderer?.draw(packets.flatMap((packet) => unpacker.unpack(packet)));
    reply({ type: 'drawn', run });
  } catch (error) {
    if (!(error instanceof ResourceFault)) throw error;
    const fault = { message: error.message, stack: error.location ? [error.location] : [] };
    reply({ type: 'drawn', run, fault });
  }
}

function reply(message: RendererToFrame): void {
  postMessage(message);
}
