import { Unpacker } from '../../engine/graphics/packet';
import { ResourceFault } from '../../engine/graphics/renderer/fault';
import { Renderer } from '../../engine/graphics/renderer/renderer';
import type { Problem } from '../compiler/program';
import type { FrameToRenderer, RendererToFrame } from './protocol';

let renderer: Renderer | undefined;
let current: { run: number; unpacker: Unpacker } | undefined;

addEventListener('message', ({ data }: MessageEvent<FrameToRenderer>) => {
  receive(data).catch((error: Error) => reply({ type: 'failed', message: error.message }));
});

async function receive(message: FrameToRenderer): Promise<void> {
  if (message.type === 'canvas') return void (renderer = new Renderer(message.canvas));
  if (message.type === 'check') {
    const fault = await faultOf(renderer?.check(message.resources));
    return reply({ type: 'checked', id: message.id, fault });
  }
  const { run, packets } = message;
  if (current?.run !== run) {
    current = { run, unpacker: new Unpacker() };
    renderer?.reset();
  }
  const { unpacker } = current;
  const fault = await faultOf(renderer?.draw(packets.flatMap((packet) => unpacker.unpack(packet))));
  reply({ type: 'drawn', run, fault, stats: renderer?.stats });
}

async function faultOf(work: Promise<void> | undefined): Promise<Problem | undefined> {
  try {
    await work;
  } catch (error) {
    if (!(error instanceof ResourceFault)) throw error;
    return { message: error.message, stack: error.lines };
  }
}

function reply(message: RendererToFrame): void {
  postMessage(message);
}
