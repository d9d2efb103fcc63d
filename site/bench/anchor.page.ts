// Runs in the browser: the player's simulation worker and renderer, with a stopwatch round them.
import { TICKS_PER_FRAME } from '../../engine/core/time';
import { Unpacker } from '../../engine/graphics/packet';
import { Renderer } from '../../engine/graphics/renderer/renderer';
import type { InputEvent } from '../../engine/input/events';
import type { TimedInput } from '../../playground/replay/replay';
import type { Footage } from '../../playground/sandbox/footage';
import type { FrameToSimulation, RunSpec } from '../../playground/sandbox/protocol';
import { scriptUrl } from '../../playground/sandbox/script-url';
import type { Timing } from './measure';

const canvas = new OffscreenCanvas(1, 1);
const renderer = new Renderer(canvas);
const unpacker = new Unpacker();
const channel = new MessageChannel();
let tick = 0;

/** Sends the worker a message, and waits until it has done what that asks. */
function request(message: FrameToSimulation): Promise<{ footage: Footage }> {
  channel.port1.postMessage(message);
  return new Promise((resolve, reject) => {
    channel.port1.onmessage = ({ data: reply }) => {
      if (reply.type === 'error') reject(new Error(reply.message));
      else if (reply.type === 'loaded' || reply.type === 'advanced') resolve(reply);
    };
  });
}

/** Reading a pixel back waits until all that was asked of the GPU is done. */
function waitForPixels(): void {
  const gl = canvas.getContext('webgl2')!;
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

const anchor = {
  async load(setUp: { spec: RunSpec; worker: string; wasm: Uint8Array }): Promise<void> {
    new Worker(scriptUrl(setUp.worker)).postMessage(undefined, [channel.port2]);
    await request({ type: 'load', spec: setUp.spec, box2d: setUp.wasm.slice().buffer });
  },

  async frame(events: InputEvent[]): Promise<Timing> {
    const start = performance.now();
    const inputs: TimedInput[] = [[tick + 1, events]];
    tick += TICKS_PER_FRAME;
    const { footage } = await request({ type: 'advance', to: tick, inputs, stillsFrom: tick });
    await renderer.draw(unpacker.unpack(footage.packet));
    const cpuMs = performance.now() - start;
    waitForPixels();
    return { cpuMs, frameMs: performance.now() - start };
  },
};

export type BenchPage = typeof anchor;
Object.assign(globalThis, { anchor });
