// Runs in the browser: the sandbox's own simulation worker, and the real renderer on a canvas whose
// context can be asked for errors, which one in the sandbox cannot.
import { Unpacker } from '../../../engine/graphics/packet';
import { Renderer } from '../../../engine/graphics/renderer/renderer';
import { scriptNameOf } from '../../../playground/runtime/extras';
import type { RunSpec } from '../../../playground/sandbox/protocol';
import { scriptUrl } from '../../../playground/sandbox/script-url';
import type { TimedInput } from './studio';
import { drawTraces } from './traces';

const canvas = new OffscreenCanvas(1, 1);
const renderer = new Renderer(canvas);
const gl = canvas.getContext('webgl2');
const box2d = fetch('/box2d.wasm').then((response) => response.arrayBuffer());
const scriptUrls: Record<string, string> = {};

/** Runs a project and draws it at each of these ticks. Keeps the last picture. */
async function shoot(spec: RunSpec, ticks: number[], wantsPixels: boolean, input: TimedInput) {
  const { js, lua, ...extras } = spec.extras;
  const worker = new Worker((scriptUrls[scriptNameOf(spec)] ??= scriptUrl(js ?? lua)));
  const { port1: port, port2 } = new MessageChannel();
  worker.postMessage(undefined, [port2]);
  const ask = (message, answer: string) =>
    new Promise((resolve, reject) => {
      port.onmessage = ({ data }) => {
        if (data.type === answer && !data.failed) resolve(data);
        if (data.type === 'error') reject(new Error(data.message));
      };
      port.postMessage(message);
    });
  const unpacker = new Unpacker();
  const glErrors = [];
  let drew = false;
  let picture: ImageData;
  try {
    renderer.reset();
    await ask({ type: 'load', spec: { ...spec, extras }, box2d: await box2d }, 'loaded');
    let tick = 0;
    for (const until of ticks) {
      const frames = [];
      // A slow worker stops short.
      while (tick < until) {
        const inputs = Object.entries(input).map(([after, events]) => [Number(after) + 1, events]);
        const stretch = { to: until, inputs, stillsFrom: until };
        const { footage } = await ask({ type: 'advance', ...stretch }, 'advanced');
        frames.push(...unpacker.unpack(footage.packet));
        drawTraces(worker, footage, frames.at(-1));
        tick = footage.tick;
      }
      await renderer.draw(frames);
      for (let error; (error = gl.getError());) glErrors.push(error);
      picture = readPicture();
      drew ||= new Uint32Array(picture.data.buffer).some((pixel, _, all) => pixel !== all[0]);
    }
  } finally {
    worker.terminate();
    // What a failed run leaves must not be blamed on the next.
    while (gl.getError());
  }
  const { width, height, data } = picture;
  return { drew, glErrors, width, height, data: wantsPixels ? data : undefined };
}

function readPicture(): ImageData {
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, width, height);
}

Object.assign(globalThis, { shoot });
